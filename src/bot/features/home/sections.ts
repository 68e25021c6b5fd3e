import { lines, rows, type Upload, type View } from '../../messages/view.ts';

type Text = Pick<View, 'content' | 'components'>;

/** One subject of a home's post. */
export interface Section {
  /** When it has the post to itself. */
  readonly alone: Text;
  /** When it shares the post. */
  readonly brief: Text;
  picture(): Upload | Promise<Upload>;
}

const buttonsOf = ({ brief }: Section) => brief.components?.flatMap((row) => row.components) ?? [];

/** One message for all sections. A phone has room for one picture, which is the first section's. */
export async function postOf(first: Section, ...others: readonly Section[]): Promise<View> {
  const files = [await first.picture()];
  if (others.length === 0) return { ...first.alone, files };
  const sections = [first, ...others];
  const buttons = sections.flatMap(buttonsOf);
  return {
    content: lines(...sections.map(({ brief }) => brief.content)),
    files,
    components: rows(buttons.slice(0, 2), buttons.slice(2)),
  };
}
