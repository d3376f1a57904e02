import i18next, { type ResourceKey } from 'i18next';

const files = import.meta.glob<ResourceKey>('./locales/en/*.json', { eager: true, import: 'default' });
const namespaces = Object.entries(files).map(([path, strings]) => [
  path.replace(/^.*\/|\.json$/g, ''),
  strings,
]);

void i18next.init({
  lng: 'en',
  fallbackLng: 'en',
  resources: { en: Object.fromEntries(namespaces) },
  initAsync: false,
  // React escapes what it shows, and files need the text as it is.
  interpolation: { escapeValue: false },
});
