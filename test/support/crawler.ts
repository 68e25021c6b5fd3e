import { ComponentType } from 'discord-api-types/v10';
import { parseCustomId } from '../../src/bot/interactions/buttons.ts';
import { isAction } from './primary-buttons.ts';
import { buttonsOf } from './table.ts';

const BAD_ANSWER = /I do not know that|button is out of date|went wrong|belongs to no match/;

const verbOf = ({ custom_id }) => custom_id.split(':')[0];
/** A link button has no id, and sends nothing to the bot. */
const enabledOn = (message) => buttonsOf(message).filter(({ custom_id, disabled }) => custom_id && !disabled);
/** Each lesson is a screen of its own. */
const kindOf = (button) =>
  verbOf(button) === 'learn-lesson' ? button.custom_id.split(':', 2).join(':') : verbOf(button);
/** Two messages are the same screen if they offer the same kinds of button. */
const screenOf = (message) => [...new Set(enabledOn(message).map(kindOf))].sort().join(' ');

const buttonAt = (message, fromEnd) => enabledOn(message).at(-fromEnd) ?? enabledOn(message)[0];

/** What is chosen in a select. Undefined for a button. */
function choiceIn({ type, options, custom_id }, { world, channel }) {
  if (type === ComponentType.ChannelSelect) return [channel.parentId ?? channel.id];
  // Whoever is picked here may be barred, so it is nobody whom another screen needs.
  if (custom_id === 'moderation-pick') return [world.standIn.addUser({ name: 'Shrew' }).id];
  if (type === ComponentType.UserSelect) return [world.moth.id];
  return options?.slice(-1).map(({ value }) => value);
}

const nonsenseFor = ({ components }) =>
  Object.fromEntries(components.map(({ component }) => [component.custom_id, 'nonsense']));

const MOST_TRIES = 30;

/** A board's buttons depend on who rolled the first turn, so it may take a few matches to get the same one. */
async function openWith(open, fromEnd, verb) {
  for (let tries = 0; tries < MOST_TRIES; tries++) {
    const context = await open();
    const button = buttonAt(context.message, fromEnd);
    if (button && verbOf(button) === verb) return context;
  }
  throw new Error(`The button "${verb}" did not come again`);
}

/** Presses every enabled button of each screen that it has not seen, and follows where they lead. */
export class Crawler {
  problems = [];
  pressedVerbs = new Set();
  /** Called with each screen that is met, whether or not it is new. */
  onScreen = async (_name, _context) => {};
  #seen = new Set();
  #playedActions = new Set();

  constructor(badAnswer = BAD_ANSWER) {
    this.badAnswer = badAnswer;
  }

  /** `open` returns `{ table, user, message }`. It is called again whenever a press has changed that message. */
  async explore(name, open) {
    // Nearest first, since a screen is opened again by every press on the way to it.
    const queue = [];
    const meet = async (name, open, context) => {
      await this.onScreen(name, context);
      const screen = screenOf(context.message);
      if (!this.#seen.has(screen)) queue.push({ name, open, context });
      this.#seen.add(screen);
    };
    await meet(name, open, await open());
    for (const screen of queue) await this.#pressAll(screen, meet);
  }

  async #pressAll({ name, open, context: first }, meet) {
    let context = this.#isUnchanged(first) ? first : await open();
    const count = enabledOn(context.message).length;
    const opened = context.message;
    let hasPlayed = false;
    // Counted from the end, since the first buttons are the arrows, whose number differs from match to match.
    for (let fromEnd = 1; fromEnd <= count; fromEnd++) {
      if (isAction(buttonAt(opened, fromEnd))) {
        if (!this.#isNewAction(opened, buttonAt(opened, fromEnd)) && hasPlayed) continue;
        hasPlayed = true;
      }
      context ??= await open();
      const button = buttonAt(context.message, fromEnd);
      if (!button) throw new Error(`"${name}" has no buttons this time: ${context.message.content}`);
      const { isChanged, messages, label } = await this.#press(name, context, button);
      for (const [i, message] of messages.entries()) {
        const reopen = async () => {
          const again = await openWith(open, fromEnd, verbOf(button));
          const pressed = await this.#press(name, again, buttonAt(again.message, fromEnd));
          return { ...again, message: pressed.messages[i] };
        };
        await meet(`${name} > ${label}`, reopen, { ...context, message });
      }
      if (isChanged || !this.#isUnchanged(context)) context = null;
    }
  }

  /** A move uses up its match. So every pad is played, but each arrow only once on each kind of pad. */
  #isNewAction({ privateTo }, button) {
    const key = [Boolean(privateTo), verbOf(button), button.custom_id.split(':').at(-1)].join();
    return !this.#playedActions.has(key) && Boolean(this.#playedActions.add(key));
  }

  #isUnchanged({ table, user, message }) {
    return table.reread(message, user)?.edits === message.edits;
  }

  async #press(name, context, button) {
    const { table, user, message } = context;
    const label = button.label ?? button.custom_id;
    const values = choiceIn(button, table);
    const { standIn } = table.world;
    let interaction = await standIn.click(user, message, button.custom_id, values);
    this.pressedVerbs.add(parseCustomId(button.custom_id).verb);
    const { modal } = interaction;
    if (modal) {
      interaction = await standIn.submit(user, message, modal, nonsenseFor(modal));
      this.pressedVerbs.add(verbOf(modal));
    }
    await table.world.idle();

    const isChanged = !this.#isUnchanged(context);
    const updated = isChanged && (table.reread(message, user) ?? table.messages(user).at(-1));
    const messages = [...interaction.replies(), ...(updated ? [updated] : [])];
    const bad = messages.find(({ content }) => this.badAnswer.test(content));
    if (bad || messages.length === 0)
      this.problems.push(`${name} > ${label}: ${bad?.content ?? 'no answer'}`);
    return { isChanged, messages: bad ? [] : messages, label };
  }
}
