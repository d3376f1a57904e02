import { useEffect, useState } from 'react';

/** The address of the stored picture with this id, for as long as it is shown. `load` must not change. */
export function useObjectUrl(
  id: string,
  load: (id: string) => Promise<Blob | undefined>,
): string | undefined {
  const [loaded, setLoaded] = useState<{ id: string; url: string }>();
  useEffect(() => {
    const loading = load(id).then((picture) => {
      const url = picture ? URL.createObjectURL(picture) : '';
      setLoaded({ id, url });
      return url;
    });
    return () => void loading.then((url) => URL.revokeObjectURL(url));
  }, [id, load]);
  return loaded?.id === id ? loaded.url || undefined : undefined;
}
