import { timeOfDayText, wallTimeAt } from '../../platform/time-zones.ts';
import { REGIONS, type Region, regionOf, ZONES_BY_REGION } from './time-zone-list.ts';
import { menu, type Row, rows } from './view.ts';
import type { Words } from './words.ts';

export interface ZoneMenus {
  /** The custom ids of the two menus. */
  readonly regionId: string;
  readonly zoneId: string;
  /** The zone that is chosen now. */
  readonly zone: string | null;
  /** The region whose zones are listed. By default, that of `zone`. */
  readonly region?: Region | undefined;
  readonly now: number;
}

/** "Los Angeles". */
export function zoneName(words: Words, zone: string): string {
  const id = zone.slice(zone.lastIndexOf('/') + 1);
  return words('time-zone-city', { id, city: id.replaceAll('_', ' ') });
}

/** "14:05": what the zone's clocks show at that moment. */
export const zoneTime = (zone: string, moment: number): string => timeOfDayText(wallTimeAt(zone, moment));

/** A menu of regions and, once there is a region, a menu of its zones with the time that it is in each. */
export function timeZoneRows(words: Words, menus: ZoneMenus): Row[] {
  const { regionId, zoneId, zone, now, region = regionOf(zone) } = menus;
  const regions = REGIONS.map((value) => ({
    value,
    label: words(`time-zone-region.${value}`),
    default: value === region,
  }));
  const zones = (region ? ZONES_BY_REGION[region] : []).map((value) => ({
    value,
    label: `${zoneName(words, value)} · ${zoneTime(value, now)}`,
    default: value === zone,
  }));
  return rows(
    [menu(regionId, words('time-zone-pick-region'), regions)],
    [region && menu(zoneId, words('time-zone-pick-zone'), zones)],
  );
}
