import type { WordLanguage } from '../notation';
import { plainWord } from '../scan';

export interface NumberWord {
  /** A `scale` multiplies what stands before it, and a `part` divides it. */
  kind: 'count' | 'scale' | 'part' | 'article' | 'and' | 'point' | 'over' | 'minus';
  value: number;
}

/** Spaces part the entries, and slashes an entry's spellings. */
interface WordList extends Partial<Record<'article' | 'and' | 'point' | 'over' | 'minus', string>> {
  fromZero: string;
  fromTwenty?: string;
  fromTwoHundred?: string;
  fromHalf: string;
  counts?: Record<string, number>;
  scales: Record<string, number>;
}

const LISTS: Record<WordLanguage, WordList> = {
  en: {
    fromZero:
      'zero/nought/naught one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen seventeen eighteen nineteen',
    fromTwenty: 'twenty thirty forty/fourty fifty sixty seventy eighty ninety/ninty',
    fromHalf: 'half/halves third quarter/fourth fifth sixth seventh eighth ninth tenth eleventh twelfth',
    scales: {
      dozen: 12,
      hundred: 100,
      thousand: 1e3,
      'lakh/lac': 1e5,
      million: 1e6,
      crore: 1e7,
      billion: 1e9,
      trillion: 1e12,
      sixteenth: 1 / 16,
      twentieth: 1 / 20,
      hundredth: 1e-2,
      thousandth: 1e-3,
      millionth: 1e-6,
    },
    article: 'a/an',
    and: 'and',
    point: 'point',
    over: 'over',
    minus: 'minus/negative',
  },
  es: {
    fromZero:
      'cero uno/un/una dos tres cuatro cinco seis siete ocho nueve diez once doce trece catorce quince dieciséis diecisiete dieciocho diecinueve veinte veintiuno/veintiún/veintiuna veintidós veintitrés veinticuatro veinticinco veintiséis veintisiete veintiocho veintinueve',
    fromTwenty: 'veinte treinta cuarenta cincuenta sesenta setenta ochenta noventa',
    fromTwoHundred:
      'doscientos trescientos cuatrocientos quinientos seiscientos setecientos ochocientos novecientos',
    fromHalf: 'medio/media tercio cuarto quinto sexto séptimo octavo noveno décimo',
    scales: { docena: 12, 'cien/ciento': 100, mil: 1e3, 'millón/millones': 1e6, 'billón/billones': 1e12 },
    and: 'y/con',
    point: 'coma/punto',
    over: 'sobre',
    minus: 'menos',
  },
  fr: {
    fromZero:
      'zéro un/une deux trois quatre cinq six sept huit neuf dix onze douze treize quatorze quinze seize',
    fromTwenty: 'vingt/vingts trente quarante cinquante soixante septante huitante/octante nonante',
    fromHalf: 'demi/demie tiers quart cinquième sixième septième huitième neuvième dixième',
    scales: { douzaine: 12, cent: 100, mille: 1e3, million: 1e6, milliard: 1e9, billion: 1e12 },
    and: 'et',
    point: 'virgule',
    over: 'sur',
    minus: 'moins',
  },
  de: {
    fromZero:
      'null eins/ein/eine/einen/einem/einer zwei drei vier fünf/fuenf sechs sieben acht neun zehn elf zwölf/zwoelf dreizehn vierzehn fünfzehn sechzehn siebzehn achtzehn neunzehn',
    fromTwenty: 'zwanzig dreißig/dreissig vierzig fünfzig/fuenfzig sechzig siebzig achtzig neunzig',
    fromHalf:
      'halb/halbe/halber/halben/halbes drittel viertel fünftel sechstel siebtel achtel neuntel zehntel',
    counts: { anderthalb: 1.5 },
    scales: {
      dutzend: 12,
      hundert: 100,
      tausend: 1e3,
      'million/millionen': 1e6,
      'milliarde/milliarden': 1e9,
      'billion/billionen': 1e12,
    },
    and: 'und',
    point: 'komma',
    minus: 'minus',
  },
  pt: {
    fromZero:
      'zero um/uma dois/duas três quatro cinco seis sete oito nove dez onze doze treze catorze/quatorze quinze dezesseis/dezasseis dezessete/dezassete dezoito dezenove/dezanove',
    fromTwenty: 'vinte trinta quarenta cinquenta sessenta setenta oitenta noventa',
    fromTwoHundred: 'duzentos trezentos quatrocentos quinhentos seiscentos setecentos oitocentos novecentos',
    fromHalf: 'meio/meia terço quarto quinto sexto sétimo oitavo nono décimo',
    scales: {
      dúzia: 12,
      'cem/cento': 100,
      mil: 1e3,
      'milhão/milhões': 1e6,
      'bilhão/bilhões': 1e9,
      'trilhão/trilhões': 1e12,
    },
    and: 'e',
    point: 'vírgula/ponto',
    over: 'sobre',
    minus: 'menos',
  },
  hi: {
    fromZero: `शून्य एक दो तीन चार पांच/पाँच छह/छः/छ सात आठ नौ दस ग्यारह बारह तेरह चौदह पंद्रह/पन्द्रह सोलह सत्रह अठारह उन्नीस
      बीस इक्कीस बाईस तेईस चौबीस पच्चीस छब्बीस सत्ताईस अट्ठाईस/अट्ठाइस उनतीस तीस इकतीस बत्तीस तैंतीस चौंतीस पैंतीस छत्तीस सैंतीस अड़तीस उनतालीस
      चालीस इकतालीस बयालीस तैंतालीस चौवालीस पैंतालीस छियालीस सैंतालीस अड़तालीस उनचास पचास इक्यावन बावन तिरपन चौवन पचपन छप्पन सत्तावन अट्ठावन उनसठ
      साठ इकसठ बासठ तिरसठ चौंसठ पैंसठ छियासठ सड़सठ अड़सठ उनहत्तर सत्तर इकहत्तर बहत्तर तिहत्तर चौहत्तर पचहत्तर छिहत्तर सतहत्तर अठहत्तर उन्यासी
      अस्सी इक्यासी बयासी तिरासी चौरासी पचासी छियासी सत्तासी अट्ठासी नवासी नब्बे इक्यानवे बानवे तिरानवे चौरानवे पचानवे छियानवे सत्तानवे अट्ठानवे निन्यानवे`,
    fromHalf: 'आधा/आधे/आधी तिहाई चौथाई',
    counts: { डेढ़: 1.5, ढाई: 2.5 },
    scales: { दर्जन: 12, सौ: 100, हज़ार: 1e3, लाख: 1e5, मिलियन: 1e6, करोड़: 1e7, अरब: 1e9, खरब: 1e11 },
    and: 'और',
    point: 'दशमलव',
    over: 'बटा/बटे',
    minus: 'माइनस/ऋण',
  },
  zh: {
    fromZero: '零/〇 一/壹 二/两/兩/贰/貳 三/叁 四/肆 五/伍 六/陆/陸 七/柒 八/捌 九/玖',
    fromHalf: '半',
    scales: { '十/拾': 10, '百/佰': 100, '千/仟': 1e3, '万/萬': 1e4, '亿/億': 1e8 },
    and: '又',
    point: '点/點',
    minus: '负/負',
  },
};

function wordsOf(list: WordList): [string, NumberWord][] {
  const spelled = (spellings: string, kind: NumberWord['kind'], value = 0): [string, NumberWord][] =>
    spellings.split('/').flatMap((spelling) => {
      const word = plainWord(spelling);
      const plural = kind === 'scale' || kind === 'part' ? [`${word}s`] : [];
      const feminine = kind === 'count' && value >= 200 ? [word.replace(/os$/, 'as')] : [];
      return [word, ...plural, ...feminine].map((form): [string, NumberWord] => [form, { kind, value }]);
    });
  const series = (words: string | undefined, kind: NumberWord['kind'], first: number, gap: number) =>
    words?.split(/\s+/).flatMap((word, index) => spelled(word, kind, first + index * gap)) ?? [];
  return [
    ...series(list.fromZero, 'count', 0, 1),
    ...series(list.fromTwenty, 'count', 20, 10),
    ...series(list.fromTwoHundred, 'count', 200, 100),
    ...series(list.fromHalf, 'part', 2, 1),
    ...Object.entries(list.counts ?? {}).flatMap(([word, value]) => spelled(word, 'count', value)),
    ...Object.entries(list.scales).flatMap(([word, value]) =>
      value < 1 ? spelled(word, 'part', Math.round(1 / value)) : spelled(word, 'scale', value),
    ),
    ...(['article', 'and', 'point', 'over', 'minus'] as const).flatMap((kind) =>
      list[kind] ? spelled(list[kind], kind) : [],
    ),
  ];
}

const known = new Map<WordLanguage, Map<string, NumberWord>>();

/** A language's words, over the English ones, which pupils everywhere mix in. */
export function numberWords(language: WordLanguage): Map<string, NumberWord> {
  let words = known.get(language);
  if (!words) {
    const english = wordsOf(LISTS.en).filter(([, { kind }]) => language === 'en' || kind !== 'article');
    words = new Map([...english, ...wordsOf(LISTS[language])]);
    known.set(language, words);
  }
  return words;
}
