import type {
  Advice,
  BestMethods,
  GivenMark,
  Reading,
  Suggestion,
} from '../../../src/domain/written/suggestion';
import type { Task } from '../../../src/domain/written/task';
import type { AdviserApi } from '../../../src/domain/written/workers';

/** Answers with one final result are alike, whatever their spelling or working. */
const resultOf = ({ text, restated }: Reading): string =>
  restated === undefined ? `text ${text.trim().replace(/\s+/g, ' ')}` : `result ${restated}`;

/** The key decides. A mark by the teacher is suggested for the same result, but is sure only for the same text. */
export class QuantityAdviser implements AdviserApi {
  constructor(
    private readonly task: Task,
    private readonly readings: Reading[],
  ) {}

  groups(): number[][] {
    const groups = new Map<string, number[]>();
    for (const [answer, reading] of this.readings.entries()) {
      const group = groups.get(resultOf(reading)) ?? [];
      group.push(answer);
      groups.set(resultOf(reading), group);
    }
    return [...groups.values()];
  }

  advise(marks: GivenMark[]): Advice {
    const suggestions = this.readings.map(this.suggester(marks));
    const marked = new Set(marks.map(({ answer }) => answer));
    const askOrder = this.groups()
      .sort((a, b) => Number(suggestions[a[0]].sure) - Number(suggestions[b[0]].sure) || b.length - a.length)
      .flat()
      .filter((answer) => !marked.has(answer));
    return { suggestions, askOrder };
  }

  tryAnswer(reading: Reading, marks: GivenMark[]): Suggestion {
    return this.suggester(marks)(reading);
  }

  /** There is no choice of methods. */
  bestMethods(): BestMethods {
    return { methods: this.task.methods, agreement: 0, learnedAgreement: 0 };
  }

  private suggester(marks: GivenMark[]): (reading: Reading) => Suggestion {
    const byResult = new Map(marks.map((mark) => [resultOf(this.readings[mark.answer]), mark]));
    const byText = new Map(marks.map((mark) => [this.readings[mark.answer].text, mark]));
    const textOf = (mark: GivenMark): string => this.readings[mark.answer].text;
    const disputed = new Set(
      marks.filter((mark) => byText.get(textOf(mark))?.points !== mark.points).map(textOf),
    );
    return (reading) => {
      const { points = 0 } = reading.features;
      const { quantities } = reading.evidence;
      const isClear = quantities !== undefined && !quantities.doubt;
      const own = byText.get(reading.text);
      const given = own ?? byResult.get(resultOf(reading));
      // One pupil's mark may be for their working, so it does not overrule the key for another's right result.
      const mark = given && (own || given.points > points) ? given.points : points;
      const sure = own ? !disputed.has(reading.text) : isClear && (given?.points ?? points) === points;
      return { score: mark, mark, sure, nearest: given && given.points !== points ? given : undefined };
    };
  }
}
