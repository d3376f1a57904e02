import i18next, { type ResourceKey } from 'i18next';

/** Each file is a namespace of its own name. */
export function addStrings(files: Record<string, ResourceKey>): void {
  for (const [path, strings] of Object.entries(files)) {
    i18next.addResourceBundle('en', path.replace(/^.*\/|\.json$/g, ''), strings);
  }
}

void i18next.init({
  lng: 'en',
  fallbackLng: 'en',
  resources: {},
  initAsync: false,
  // React escapes what it shows, and files need the text as it is.
  interpolation: { escapeValue: false },
});
addStrings(import.meta.glob('./locales/en/*.json', { eager: true, import: 'default' }));
