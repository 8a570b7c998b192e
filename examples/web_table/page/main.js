// Opens a table or joins one, and keeps the connection to it.
import { $, make } from "./dom.js";
import { showGame } from "./game.js";
import { showRulesForm } from "./rules-form.js";

const NO_SUCH_TABLE = 4404;
const complain = (text) => { $("error").textContent = text; };

async function offerNewTable() {
  const { schema, presets } = await (await fetch("options")).json();
  let rules;
  $("preset").replaceChildren(...Object.keys(presets).map((name) => new Option(name)));
  $("preset").onchange = () => {
    rules = structuredClone(presets[$("preset").value]);
    showRulesForm($("options"), schema, rules);
  };
  $("preset").onchange();
  $("create").hidden = false;
  $("create").onsubmit = async (event) => {
    event.preventDefault();
    const request = { method: "POST", body: JSON.stringify(rules) };
    const { table, error } = await (await fetch(`tables/${$("size").valueAsNumber}`, request)).json();
    if (error) return complain(error);
    history.replaceState(null, "", `?table=${table}`);
    $("create").hidden = true;
    connect(table, $("host-name").value);
  };
}

function connect(table, joinAs) {
  const socket = new WebSocket(new URL(`tables/${table}`, location.href.replace("http", "ws")));
  let game;
  const send = (request) => {
    if (socket.readyState !== WebSocket.OPEN) return;
    complain("");
    socket.send(JSON.stringify({ game, ...request }));
  };
  socket.onopen = () => {
    send({ do: "hello", token: localStorage.getItem(table) ?? "" });
    if (joinAs) send({ do: "join", name: joinAs });
  };
  socket.onmessage = ({ data }) => {
    const news = JSON.parse(data);
    if (news.token) return localStorage.setItem(table, news.token);
    if (news.error) return complain(news.error);
    game = news.game;
    show(news, send);
  };
  socket.onclose = ({ code }) => {
    if (code === NO_SUCH_TABLE) {
      complain("There is no table at this link, but you can open a new one.");
      return offerNewTable();
    }
    complain("The connection is lost. Trying again…");
    setTimeout(() => connect(table), 1000);
  };
  $("join").onsubmit = (event) => {
    event.preventDefault();
    send({ do: "join", name: $("name").value });
  };
  $("start").onclick = $("again").onclick = () => send({ do: "deal" });
  $("resign").onclick = () => { if (confirm("Resign from this game?")) send({ do: "resign" }); };
}

function show(news, send) {
  $("about").hidden = false;
  $("lobby").hidden = Boolean(news.view);
  $("table").hidden = $("history").hidden = $("resign").hidden = !news.view;
  $("rules").replaceChildren(...news.rules.map((line) => make("li", {}, line)));
  if (news.view) return showGame(news, send);
  $("link").value = location.href;
  $("link").onfocus = () => $("link").select();
  $("seated").replaceChildren(...news.names.map((name, seat) =>
    make("li", {}, seat < news.people ? name : make("i", {}, "free, or else a bot"))));
  $("join").hidden = news.seat !== null || news.people === news.names.length;
  $("start").hidden = news.seat === null;
}

const table = new URLSearchParams(location.search).get("table");
if (table) connect(encodeURIComponent(table));
else offerNewTable();
