import { t } from 'i18next';
import { Check, Save, Trash2 } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { PACKS, type PackName, partsOf, total } from '../../domain/packs/manifest';
import type { PackControls } from '../../domain/packs/status';
import { usePack } from '../../engines/packs';
import { Button } from '../../ui/Button';
import { download } from '../../ui/download';
import { GetPack, PackProblem } from '../../ui/PackOffer';
import { toast } from '../../ui/toasts';
import { megabytesText, packTitle } from '../../ui/wording';

const TAGS = { absent: 'tag', partial: 'tag look', outdated: 'tag look', installed: 'tag good' };

function Actions({ pack }: { pack: PackControls }): ReactNode {
  const [busy, setBusy] = useState(false);
  const title = packTitle(pack.name);
  const alone = (action: () => Promise<void>) => async (): Promise<void> => {
    if (busy) return;
    setBusy(true);
    await action().finally(() => setBusy(false));
  };

  async function save(): Promise<void> {
    const file = await pack.save();
    if (file) download(file, title, 'chalkpack');
  }

  async function remove(): Promise<void> {
    // A copy is held for undo, since the next connection may be a week away.
    const copy = pack.state === 'installed' ? await pack.save() : undefined;
    await pack.remove();
    toast({ text: t('packs:removed', { title }), undo: copy && (() => pack.load(copy)) });
  }

  const removeButton = pack.state !== 'absent' && (
    <Button variant="quiet" icon={Trash2} onClick={alone(remove)}>
      {t('packs:remove')}
    </Button>
  );
  if (pack.state !== 'installed') return <GetPack pack={pack}>{removeButton}</GetPack>;
  return (
    <>
      <PackProblem pack={pack} />
      <div className="row">
        <Button icon={Save} onClick={alone(save)}>
          {t('packs:save')}
        </Button>
        {removeButton}
        <span className="hint" role="status">
          {busy && t('packs:wait')}
        </span>
      </div>
    </>
  );
}

export function PackCard({ name }: { name: PackName }): ReactNode {
  const pack = usePack(name);
  const { credits, nonCommercial } = PACKS[name];
  return (
    <section className="card stack" aria-label={packTitle(name)}>
      <div className="stack tight">
        <div className="row spread">
          <h3>{packTitle(name)}</h3>
          <span className="row" role="status">
            {pack && !pack.work && (
              <span className={TAGS[pack.state]}>
                {pack.state === 'installed' && <Check />}
                {t(`packs:state.${pack.state}`)}
              </span>
            )}
          </span>
        </div>
        <p>{t(`packs:about.${name}.adds`)}</p>
        <p className="hint">
          {t('packs:facts', {
            size: megabytesText(total(partsOf(PACKS[name]), 'bytes')),
            credits: credits.map((credit) => t('packs:credit', credit)).join(', '),
          })}
        </p>
        {nonCommercial && <p className="hint">{t('packs:nonCommercial')}</p>}
      </div>
      {pack && <Actions pack={pack} />}
    </section>
  );
}
