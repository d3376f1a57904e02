import { anyPhrase, headingWords } from './table-text';

/** `pupilNumber` says whose number it is, `id` is some identifier, and `serial` may just count the rows. */
export type HeadingKind =
  'other' | 'pupilNumber' | 'id' | 'serial' | 'fullName' | 'firstName' | 'middleName' | 'lastName' | 'name';

const PUPIL = anyPhrase(
  `student, students, pupil, pupils, learner, learners, candidate, child, élève, élèves, étudiant, alumno, alumna,
  alumnos, estudiante, aluno, estudante, alunno, studente, schüler, leerling, mwanafunzi, siswa, murid, öğrenci,
  ученик, учащийся, الطالب, التلميذ, छात्र, विद्यार्थी, 学生`,
);
const NUMBER = anyPhrase(
  'number, no, nr, num, n, numéro, nummer, nomor, namba, nambari, numara, номер, رقم, الرقم, संख्या',
);
const ID = anyPhrase('id, code, código, identifiant, identificación, kode, код');

/** The first that matches decides. */
const HEADINGS: [HeadingKind, RegExp][] = [
  [
    'other',
    anyPhrase(
      `parent, guardian, father, mother, teacher, tutor, school name, class name, course, subject, quiz, username,
      user name, login, email, e mail, mail, correo, phone, telephone, tel, mobile, contact, teléfono, telefone, age,
      edad, idade, birth, dob, date, naissance, fecha, gender, sex, sexe, sexo, grade, grades, year, section, group,
      room, class id, school id, school code, score, mark, marks, points, total, address, postcode, zip, postal,
      password, role, status, sourced id, notes, remarks, comment, père, mère, padre, madre`,
    ),
  ],
  [
    'serial',
    anyPhrase('s n, sn, s no, sno, sl, sr, serial, row, lfd, urut, orden, ordre, stt, п п, क्रम, 序号'),
  ],
  [
    'pupilNumber',
    anyPhrase(
      `roll, rollno, admission, adm, reg, registration, enrolment, enrollment, index, identifier, id number, idnumber,
      studentid, studentnumber, sis user id, zip grade id, matricule, matrícula, matricola, matrikelnummer,
      schülernummer, leerlingnummer, nis, nisn, lrn, usajili, अनुक्रमांक, रोल, রোল, 学号`,
    ),
  ],
  ['id', ID],
  ['serial', NUMBER],
  [
    'fullName',
    anyPhrase(
      `full name, fullname, name and surname, surname and name, first and last, last first, nom complet, nom et prénom,
      nom et prénoms, nom prénom, nombre completo, nombre y apellido, nombre y apellidos, apellidos y nombres,
      apellidos y nombre, nome completo, nama lengkap, jina kamili, ad soyad, adı soyadı, họ và tên, фио, ф и о, 姓名, 氏名`,
    ),
  ],
  [
    'firstName',
    anyPhrase(
      `first, firstname, given, givenname, forename, forenames, prénom, prénoms, vorname, voornaam, primeiro nome,
      nama depan, jina la kwanza, imię, имя, الاسم الأول`,
    ),
  ],
  ['middleName', anyPhrase('middle, middlename, other name, other names, jina la kati, отчество')],
  [
    'lastName',
    anyPhrase(
      `last, lastname, surname, family, familyname, nom de famille, apellido, apellidos, sobrenome, apelido, cognome,
      nachname, familienname, achternaam, nama belakang, jina la ukoo, jina la mwisho, soyad, soyadı, nazwisko,
      фамилия, اللقب, اسم العائلة`,
    ),
  ],
  [
    'name',
    anyPhrase(
      'name, names, studentname, nom, noms, nombre, nombres, nome, naam, nama, jina, majina, adı, الاسم, اسم, नाम, নাম, ชื่อ',
    ),
  ],
  ['name', PUPIL],
];

const LONGEST_HEADING_WORDS = 6;

export function headingKind(cell: string): HeadingKind | undefined {
  const words = headingWords(cell);
  // "Pupil 01" and "Teacher name: …" are not headings, though "Apellido 1" and "Name:" are.
  if (words.split(' ').length > LONGEST_HEADING_WORDS || /\d\d|:./.test(cell)) return undefined;
  const kind = HEADINGS.find(([, pattern]) => pattern.test(words))?.[0];
  if (kind === 'name' && /\d/.test(words)) return undefined;
  const isNumber = kind === 'id' || (kind === 'serial' && NUMBER.test(words));
  return isNumber && PUPIL.test(words) ? 'pupilNumber' : kind;
}

/** Whether a lone cell heads a column of names, as "Name of pupil" does and "Pupil A" or "Jina Park" does not. */
export function isPlainNameHeading(cell: string): boolean {
  const words = headingWords(cell).replace(/\b(of|the|de|del|do|la|l|des)\b/g, ' ');
  const patterns = HEADINGS.filter(([kind]) => /name/i.test(kind)).map(([, pattern]) => pattern);
  const rest = patterns.reduce((left, pattern) => left.replace(pattern, ' '), words.replace(/ +/g, ' '));
  return rest !== words && rest.trim() === '';
}
