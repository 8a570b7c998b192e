// Says in a line what the table waits for.
import { nameList } from "./words.js";

export const isAwaited = ({ view, seat }) => Boolean(view?.awaiting.includes(seat));

export function status(news) {
  const { view, names, you, seat, playable, moves, decision } = news;
  const me = news.people.find((person) => person.name === you && !person.left);
  if (!view)
    return me
      ? "Deal when your friends are here. Bots take the other seats."
      : "Take a seat to play.";
  if (view.phase === "over") {
    if (news.ready.includes(you)) return `The next game waits for ${nameList(news.awaited)}.`;
    return `${nameList([names[view.loser]])} lost game ${news.game}.`;
  }
  if (!isAwaited(news)) {
    const awaited = nameList(view.awaiting.map((each) => names[each]));
    const waiting = `Waiting for ${awaited}${decision ? ` to ${decision}` : ""}.`;
    if (playable.length) return `Quick: you can play out of turn! ${waiting}`;
    if (seat !== null) return waiting;
    if (you && !me) return `You have left the table. ${waiting}`;
    return `${me?.next_game ? "You play in the next game." : "You are watching."} ${waiting}`;
  }
  if (view.phase === "setup")
    return `Pick ${view.rules.table_size} to lie face-up, from your hand and the table.`;
  if (decision)
    return decision === "aim"
      ? "Who must move next?"
      : "Call it: must the next card be higher or lower?";
  if (playable.length) return "Your turn: pick lit cards, and play them.";
  return moves.some((each) => each.type === "flip")
    ? "Your turn: flip a card."
    : "Your turn, and nothing plays.";
}
