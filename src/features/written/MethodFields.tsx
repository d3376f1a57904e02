import { t } from 'i18next';
import type { ReactNode } from 'react';
import type { WrittenQuestion } from '../../domain/questions/question';
import {
  KEYWORD_SOURCES,
  METHOD_RANGES,
  type Methods,
  MODEL_MEASURES,
  MODES,
  SIMILARITIES,
  SUMMARIES,
} from '../../domain/written/methods';
import { usePack } from '../../engines/packs';
import type { Undo } from '../../storage/changes';
import { editWrittenFormat } from '../../storage/written-questions';
import { Checkbox, Field, NumberField, Segments, SelectField } from '../../ui/fields';
import { LiveTextArea } from '../../ui/LiveTextArea';
import { Notice } from '../../ui/Notice';
import { packTitle } from '../../ui/wording';

const WEIGHTS = ['keywords', 'similarity', 'grammar'] as const;

export function chooseMethods(
  questionId: string,
  edit: (methods: Methods) => Partial<Methods>,
): Promise<Undo> {
  return editWrittenFormat(questionId, ({ methods }) => ({
    methods: { ...methods, ...edit(methods) },
    methodsChosen: true,
    methodsFrom: undefined,
  }));
}

function named<Name extends string>(
  setting: string,
  names: readonly Name[],
): { value: Name; label: string }[] {
  return names.map((value) => ({ value, label: t(`written:methods.${setting}.${value}`) }));
}

function OwnKeywords({ question: { id, format } }: { question: WrittenQuestion }): ReactNode {
  return (
    <Field label={t('written:methods.ownKeywords')} hint={t('written:methods.ownKeywordsHint')}>
      {(control) => (
        <LiveTextArea
          {...control}
          dir="auto"
          value={format.keywords.join(',')}
          onText={(text) => editWrittenFormat(id, () => ({ keywords: text.split(/[,;\n]/) }))}
        />
      )}
    </Field>
  );
}

export function MethodFields({ question }: { question: WrittenQuestion }): ReactNode {
  const { methods } = question.format;
  const isByHand = methods.mode === 'by-hand';
  const [answersPack, feedbackPack] = [usePack('short-answers'), usePack('feedback')];
  const needed = methods.similarity === 'zero-shot' ? [answersPack, feedbackPack] : [answersPack];
  const needsPack = isByHand && MODEL_MEASURES.some((name) => name === methods.similarity);
  const lacking = needed.find((pack) => pack && pack.state !== 'installed');
  const set = (change: Partial<Methods>): unknown => chooseMethods(question.id, () => change);
  return (
    <>
      <Segments
        label={t('written:methods.mode.label')}
        hint={t(`written:methods.modeHint.${methods.mode}`)}
        value={methods.mode}
        options={named('mode', MODES)}
        onChange={(mode) => set({ mode })}
      />
      <div className="method-grid">
        <SelectField
          label={t('written:methods.keywordSource.label')}
          value={methods.keywordSource}
          options={named('keywordSource', KEYWORD_SOURCES)}
          onChange={(keywordSource) => set({ keywordSource })}
        />
        {methods.keywordSource === 'own' ? (
          <OwnKeywords question={question} />
        ) : (
          <NumberField
            label={t('written:methods.keywordCount')}
            whole
            {...METHOD_RANGES.keywordCount}
            value={methods.keywordCount}
            onChange={(keywordCount) => set({ keywordCount })}
          />
        )}
      </div>
      <Checkbox
        label={t('written:methods.synonyms')}
        checked={methods.synonyms}
        onChange={(synonyms) => set({ synonyms })}
      />
      <div className="method-grid">
        <SelectField
          label={t('written:methods.summary.label')}
          value={methods.summary}
          options={named('summary', SUMMARIES)}
          onChange={(summary) => set({ summary })}
        />
        {isByHand && (
          <SelectField
            label={t('written:methods.similarity.label')}
            value={methods.similarity}
            options={named('similarity', SIMILARITIES)}
            onChange={(similarity) => set({ similarity })}
          />
        )}
      </div>
      {needsPack && lacking && (
        <Notice tone="look" text={t('written:methods.needsPack', { title: packTitle(lacking.name) })} />
      )}
      <div className="method-grid numbers">
        {WEIGHTS.filter((name) => isByHand || name === 'grammar').map((name) => (
          <NumberField
            key={name}
            label={t(`written:methods.weight.${name}`)}
            whole
            {...METHOD_RANGES.weight}
            value={methods.weights[name]}
            onChange={(weight) =>
              chooseMethods(question.id, ({ weights }) => ({ weights: { ...weights, [name]: weight } }))
            }
          />
        ))}
        <NumberField
          label={t('written:methods.allowedErrors')}
          whole
          {...METHOD_RANGES.allowedErrors}
          value={methods.allowedErrors}
          onChange={(allowedErrors) => set({ allowedErrors })}
        />
      </div>
      {isByHand && WEIGHTS.every((name) => methods.weights[name] === 0) && (
        <Notice tone="look" text={t('written:methods.noWeights')} />
      )}
    </>
  );
}
