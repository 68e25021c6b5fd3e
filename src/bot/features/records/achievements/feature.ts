import type { Records } from '../../../../records/records.ts';
import { required } from '../../../interactions/buttons.ts';
import type { Feature } from '../../../interactions/feature.ts';
import { showInPlace } from '../../../interactions/show-in-place.ts';
import { OPEN_ACHIEVEMENTS } from '../../../screens.ts';
import { achievementsView } from './view.ts';

export const achievementsFeature = ({
  records,
}: {
  readonly records: Pick<Records, 'achievements' | 'nameOf'>;
}): Feature => ({
  worksAnywhere: true,
  buttons: [
    OPEN_ACHIEVEMENTS.onClick(async (click, page = 1, userId = click.user.userId) => {
      // Others see them only where they can see that person's stats.
      const name =
        userId === click.user.userId
          ? click.user.name
          : required(await records.nameOf(click.place.serverId, userId));
      await showInPlace(
        click,
        achievementsView(click.words, { userId, name }, await records.achievements(userId), page),
      );
    }),
  ],
});
