import { z } from 'zod';
import type { HeistTables } from '../../store/queries/heists.ts';
import { tryReading, type Unreadable } from '../../store/stored-json.ts';
import { readPositionColumn } from '../storage/columns.ts';
import type { Heist } from './heist.ts';

const rollsSchema = z.array(z.int().min(0)).min(1);

export const tryReadHeist = (row: HeistTables['weekly_heists']): Heist | Unreadable =>
  tryReading('heist of the week', String(row.week), () => ({
    position: readPositionColumn(row.position),
    rolls: rollsSchema.parse(JSON.parse(row.rolls)),
  }));
