import { t } from 'i18next';
import { CircleAlert } from 'lucide-react';
import { Component, type ReactNode } from 'react';
import { Button } from '../ui/Button';
import { Empty } from '../ui/Notice';
import { failureText } from './failures';

function reloadAtStart(): void {
  location.hash = '';
  location.reload();
}

export class ErrorBoundary extends Component<{ children: ReactNode }, { failure?: string }> {
  state: { failure?: string } = {};

  static getDerivedStateFromError(error: unknown): { failure: string } {
    return { failure: failureText(error) };
  }

  render(): ReactNode {
    if (!this.state.failure) return this.props.children;
    return (
      <main>
        <Empty icon={CircleAlert} title={t('app:failure.title')} text={this.state.failure}>
          <Button variant="primary" onClick={() => location.reload()}>
            {t('app:failure.reload')}
          </Button>
          <Button onClick={reloadAtStart}>{t('app:toTests')}</Button>
        </Empty>
      </main>
    );
  }
}
