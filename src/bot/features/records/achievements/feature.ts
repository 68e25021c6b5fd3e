import type { Records } from '../../../../records/records.ts';
import { required } from '../../../interactions/buttons.ts';
import type { Feature } from '../../../interactions/feature.ts';
import { show } from '../../../interactions/kit.ts';
import { OPEN_ACHIEVEMENTS } from '../../../screens.ts';
import { achievementsView } from './view.ts';

export const achievementsFeature = (records: Records): Feature => ({
  worksAnywhere: true,
  buttons: [
    OPEN_ACHIEVEMENTS.onClick(async (click, page, whose) => {
      const userId = whose ?? click.user.userId;
      // Others see them only where they can see that person's stats.
      const name =
        userId === click.user.userId
          ? click.user.name
          : required(await records.nameOf(click.place.serverId, userId));
      await show(
        click,
        achievementsView(click.words, { userId, name }, await records.achievements(userId), page),
      );
    }),
  ],
});
