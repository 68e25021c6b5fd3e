import type { Cup, CupRefusal } from '../../../community/cups/cup.ts';
import type { CupDecision, Cups } from '../../../community/cups/cups.ts';
import type { Deed } from '../../../community/moderation/deed.ts';
import type { UserRequest } from '../../interactions/request.ts';
import { button, rows } from '../../messages/view.ts';
import { OPEN_CUP, OPEN_ME } from '../../screens.ts';
import { cupRefusalText } from './text.ts';

/** Finds or changes the cup that a command or click is about. When it cannot, it tells the user why, in private. */
export class CupRequests {
  constructor(private readonly cups: Pick<Cups, 'find' | 'change'>) {}

  refuse({ responder, words }: UserRequest, refusal: CupRefusal, cup: Cup | null): Promise<void> {
    return responder.privately({
      content: cupRefusalText(words, refusal, cup),
      components: rows([cup && button(OPEN_CUP.id(cup.id), words('button-cup.open'))]),
    });
  }

  /** The cup, if it is on this server and the user can view its channel. */
  async find(request: UserRequest, id: string): Promise<Cup | null> {
    const { place, access, responder, words } = request;
    const cup = await this.cups.find(id);
    if (cup?.serverId !== place.serverId) await this.refuse(request, 'unknown-cup', null);
    else if (await access.mayView(cup.channelId)) return cup;
    else
      await responder.privately({
        content: words('hidden-place.cup'),
        components: rows([button(OPEN_ME.id(), words('button-me-open'))]),
      });
    return null;
  }

  /** The cup, if the user is an organiser of its channel, wherever they are asking from. */
  async findToOrganise(request: UserRequest, id: string): Promise<Cup | null> {
    const { access, responder, words } = request;
    const cup = await this.find(request, id);
    if (!cup || (await access.organises(cup.channelId))) return cup;
    await responder.privately({
      content: words('not-organiser-there', { channel: `<#${cup.channelId}>` }),
      components: rows([button(OPEN_CUP.id(cup.id), words('button-cup.open'))]),
    });
    return null;
  }

  /** Returns the changed cup, or null after a refusal. */
  async change(request: UserRequest, id: string, decide: CupDecision): Promise<Cup | null> {
    if (!(await this.find(request, id))) return null;
    const { cup, refusal } = await this.cups.change(id, request.place.serverId, decide);
    if (refusal) await this.refuse(request, refusal, cup);
    return refusal ? null : cup;
  }

  /** Like `change`, for what an organiser does. */
  rule(request: UserRequest, id: string, deed: Deed, decide: CupDecision): Promise<Cup | null> {
    return this.change(request, id, async (cup, context, db) => {
      const decided = await decide(cup, context, db);
      if (typeof decided !== 'string' && decided !== cup)
        await request.noteDeed(db, { ...deed, channelId: cup.channelId });
      return decided;
    });
  }
}
