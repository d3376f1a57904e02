// These load with a test's screens, to keep the first screen's download small.
import { addStrings } from './i18n';

addStrings(import.meta.glob('./locales/en/test/*.json', { eager: true, import: 'default' }));
