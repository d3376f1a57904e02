import fc from 'fast-check';
import Papa from 'papaparse';
import { describe, expect, it } from 'vitest';
import { guessRosterMapping, parseRosterText, rosterFromRows } from './roster';
import { splitRows } from './table-text';

const fromCsv = (text) => {
  const rows = splitRows(text);
  return rosterFromRows(rows, guessRosterMapping(rows));
};
const brief = (pupils) => pupils.map(({ name, number }) => `${name}#${number}`).join(' ');

describe('a roster table', () => {
  it.each([
    'Name,Number\nRed Oak,007\nBlue Elm,012',
    'Red Oak,007\nBlue Elm,012',
    '007\tRed Oak\n012\tBlue Elm',
    'Class:,5B\nRed Oak,007\nBlue Elm,012',
    'Red Oak,007,Student,Room 5\nBlue Elm,012,Student,Room 5',
    'Red,Oak,007\nBlue,Elm,012',
    'Student list\nClass:,5B\n\nS/N,Adm No,Pupil’s Name,Age\n1,007,Red Oak,11\n2,012,Blue Elm,12\n3,,,\nTotal,2,,',
    'Class 5B\n\n1,Red Oak,007,F\n2,Blue Elm,012,M',
    'No,Last name,First name,Parent name,Phone,Student ID\n1,Oak,Red,Old Oak,0700111222,007\n2,Elm,Blue,Old Elm,0700111333,012',
    'sep=;\nNom;Prénom;Matricule;Note\nOak;Red;007;7,5\nElm;Blue;012;8,5',
    'Nr.;Name;Vorname;Schülernummer\n1;Oak;Red;007\n2;Elm;Blue;012',
    'Código,Apellidos,Nombre\n007,Oak,Red\n012,Elm,Blue',
    'الاسم,الرقم\nRed Oak,٠٠٧\nBlue Elm,٠١٢',
    'Nimi,Tunnus\nRed Oak,007\nBlue Elm,012',
    ',,\n,NAME,ID\n, Red  Oak ,="007"\n,,\n,NAME,ID\n,Blue Elm,\'012\n,Red Oak,007\n\nGenerated on 3 May 2026,,',
    'Student,ID,SIS User ID,Section\n    Points Possible,,,\nRed Oak,51,007,5B\nBlue Elm,52,012,5B\n"Student, Test",99,,5B',
    'sourcedId,status,role,username,givenName,familyName,identifier\n1,,student,r,Red,Oak,007\n2,,teacher,t,Old,Ash,900\n3,,student,b,Blue,Elm,012\n4,tobedeleted,student,g,Grey,Fir,013',
  ])('reads %j', (text) => {
    expect(brief(fromCsv(text))).toBe('Red Oak#007 Blue Elm#012');
  });

  it.each([
    ['Pupil 01\nPupil 02', 'Pupil 01# Pupil 02#'],
    ['Name,ID\nRed Oak,1.043E+03', 'Red Oak#1043'],
    ['Red Oak,No\nBlue Elm,No\nGrey Fir,Yes', 'Red Oak# Blue Elm# Grey Fir#'],
    ['Pupil A,1\nPupil B,2', 'Pupil A#1 Pupil B#2'],
    ['Name,Score\nRed Oak,17\nBlue Elm,12', 'Red Oak# Blue Elm#'],
    ['Name\nRed Oak\nRed Oak', 'Red Oak# Red Oak#'],
    ['Oak, Red;1043\nElm, Blue;', 'Oak, Red#1043 Elm, Blue#'],
    [
      'Name,ID\n=1+1,12345678901234567890\nRed Oak,"1,043"\nBlue Elm,1044.0',
      '=1+1#12345678901234567890 Red Oak#1043 Blue Elm#1044',
    ],
    ['Name,ID\nRed Oak,S/01\n,S/02\nBlue Elm,n/a', 'Red Oak#S/01 S/02#S/02 Blue Elm#'],
  ])('reads %j', (text, expected) => {
    expect(brief(fromCsv(text))).toBe(expected);
  });

  it.each([
    ['Name,ID\nRed Oak,1.23457E+11', 'roundedNumber', 2],
    ['Name,ID\nRed Oak,007\n\nBlue Elm,7', 'sharedNumber', 4],
    ['Name,ID\n"Red Oak,007\nBlue Elm,8', 'unclosedQuote', 2],
  ])('refuses %j', (text, key, line) => {
    expect(() => fromCsv(text)).toThrow(
      expect.objectContaining({ key: `input:${key}`, values: expect.objectContaining({ line }) }),
    );
  });

  it('keeps every pupil whatever the separator, column order, header and title', () => {
    const pupil = fc.record({
      name: fc.stringMatching(/^[KZÉŁ][aeiøu]{2,5},? [KZ]'?[aeiou]{2,5}$/),
      number: fc.integer({ min: 100, max: 99999 }).map((number) => String(number).padStart(5, '0')),
    });
    const pupils = fc.uniqueArray(pupil, { minLength: 2, maxLength: 30, selector: ({ number }) => number });
    fc.assert(
      fc.property(
        pupils,
        fc.constantFrom(...',;\t'),
        fc.boolean(),
        fc.boolean(),
        fc.boolean(),
        (list, delimiter, header, flipped, title) => {
          const rows = [
            ...(header ? [['Name', 'Roll no.']] : []),
            ...list.map(({ name, number }) => [name, number]),
          ];
          const text = Papa.unparse(flipped ? rows.map((row) => row.toReversed()) : rows, { delimiter });
          expect(fromCsv(`${title ? 'Class 5B\n\n' : ''}${text}`)).toEqual(list);
        },
      ),
      { seed: 1, numRuns: 300 },
    );
  });
});

describe('typed names', () => {
  it.each([
    ['', ''],
    ['Red Oak\n\nElm, Blue\n', 'Red Oak# Elm, Blue#'],
    ['Name\nRed Oak', 'Red Oak#'],
    ['Red, Blue, Grey', 'Red# Blue# Grey#'],
    ['Red Oak 007\nBlue Elm, 12\nGrey Fir (13)\nOld Ash', 'Red Oak#007 Blue Elm#12 Grey Fir#13 Old Ash#'],
    ['007 Red Oak\n12. Blue Elm', 'Red Oak#007 Blue Elm#12'],
    ['1. Red Oak 1043\n2. Blue Elm', 'Red Oak#1043 Blue Elm#'],
    ['Pupil 01\nPupil 02\n=1+1', 'Pupil 01# Pupil 02# =1+1#'],
    ['Pupil 01, 007\nPupil 02, 008', 'Pupil 01#007 Pupil 02#008'],
    ['007 Pupil 01\n008 Pupil 02', 'Pupil 01#007 Pupil 02#008'],
    ['Name\tID\nRed Oak\t007', 'Red Oak#007'],
    ['Pupil 01\t007\n=1+1\t008', 'Pupil 01#007 =1+1#008'],
  ])('reads %j', (text, expected) => {
    expect(brief(parseRosterText(text))).toBe(expected);
  });
});
