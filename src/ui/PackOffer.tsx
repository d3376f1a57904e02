import { t } from 'i18next';
import { Download, FolderOpen } from 'lucide-react';
import type { ReactNode } from 'react';
import type { PackControls, PackStatus } from '../domain/packs/status';
import { Button, FileButton } from './Button';
import { Notice } from './Notice';
import { megabytesText, packTitle, percentText } from './wording';

function Progress({ pack, work }: { pack: PackControls; work: Required<PackStatus>['work'] }): ReactNode {
  const doing = t(`packs:work.${work.kind}`);
  return (
    <div className="row spread">
      <div className="stack tight grow">
        <p className="hint">
          <span role="status">{doing}</span> {percentText(Math.floor(work.share * 100))}
        </p>
        <progress value={work.share} aria-label={doing} />
      </div>
      <Button onClick={pack.cancel}>{t('common:cancel')}</Button>
    </div>
  );
}

export function PackProblem({ pack: { problem } }: { pack: PackStatus }): ReactNode {
  return problem && <Notice tone="error" text={t(`packs:problem.${problem}`)} />;
}

/** The ways to get a pack that is not installed. The children are further buttons. */
export function GetPack({ pack, children }: { pack: PackControls; children?: ReactNode }): ReactNode {
  const { state, inThisCopy, work, missingBytes } = pack;
  if (work) return <Progress pack={pack} work={work} />;
  return (
    <>
      <PackProblem pack={pack} />
      {state === 'outdated' && <p>{t('packs:changed')}</p>}
      {!inThisCopy && <p>{t('packs:notInThisCopy')}</p>}
      <div className="row">
        {inThisCopy && (
          <Button variant="primary" icon={Download} onClick={pack.install}>
            {t(`packs:get.${state}`, { size: megabytesText(missingBytes) })}
          </Button>
        )}
        {/* No `accept`: phones grey out files with an ending that they do not know. */}
        <FileButton icon={FolderOpen} onFiles={([file]) => pack.load(file)}>
          {t('packs:load')}
        </FileButton>
        {children}
      </div>
    </>
  );
}

/** For a screen that would do more with a pack. Takes what `usePack` gives; shows nothing once it is installed. */
export function PackOffer({ pack }: { pack: PackControls | undefined }): ReactNode {
  if (!pack || pack.state === 'installed') return null;
  const title = packTitle(pack.name);
  return (
    <section className="card stack" aria-label={title}>
      <div className="stack tight">
        <h2>{title}</h2>
        <p className="soft">{t(`packs:about.${pack.name}.adds`)}</p>
      </div>
      <GetPack pack={pack} />
    </section>
  );
}
