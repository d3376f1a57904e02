import type { Bands, EssayReading, Profile } from '../../../../src/domain/essays/reading';

/** A reading that has been scored, with its index. */
export interface Entrant extends EssayReading {
  essay: number;
  bands: Bands;
  profile: Profile;
}

/** From the weakest up. Ties go by the text, so that the order of a file never shows in a result. */
export function entrantsOf(readings: EssayReading[]): Entrant[] {
  return readings
    .flatMap(({ bands, profile, ...rest }, essay) =>
      bands && profile ? [{ ...rest, essay, bands, profile }] : [],
    )
    .sort((a, b) => a.bands.overall - b.bands.overall || Number(a.text > b.text) - Number(a.text < b.text));
}
