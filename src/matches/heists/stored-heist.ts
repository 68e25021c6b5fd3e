import { z } from 'zod';
import type { Tables } from '../../platform/store/schema.ts';
import { tryReading, type Unreadable } from '../../platform/store/stored-json.ts';
import { readPositionColumn } from '../storage/columns.ts';
import type { Heist } from './heist.ts';

const rollsSchema = z.array(z.int().min(0)).min(1);

export const tryReadHeist = (row: Tables['weekly_heists']): Heist | Unreadable =>
  tryReading('heist of the week', String(row.week), () => ({
    position: readPositionColumn(row.position),
    rolls: rollsSchema.parse(JSON.parse(row.rolls)),
  }));
