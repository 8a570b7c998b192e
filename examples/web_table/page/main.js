// Opens a table or joins one, and hands its news to the parts of the page.
import { connect } from "./connection.js";
import { $, notify, warn } from "./dom.js";
import { offerNewTable } from "./new-table.js";
import { showPeople } from "./people.js";
import { hearPicked, showGame } from "./playing.js";

function sitAt(table, name) {
  history.replaceState(null, "", `?table=${table}`);
  $("link").value = location.href;
  const send = connect(table, name, {
    onMessage(message) {
      if (message.error) notify(message.error);
      if (message.picked) hearPicked(message.picked);
      if (!message.names) return;
      $("about").hidden = $("links").hidden = false;
      warn(message.trouble);
      showPeople(message, send);
      showGame(message, send);
    },
    onGone(reason) {
      for (const id of ["about", "links", "table"]) $(id).hidden = true;
      warn(reason);
      offerNewTable(sitAt);
    },
  });
}

$("link").onfocus = () => $("link").select();
$("invite").onclick = async () => {
  try {
    await navigator.clipboard.writeText($("link").value);
    $("invite").textContent = "Link copied";
    setTimeout(() => {
      $("invite").textContent = "Copy invitation";
    }, 2000);
  } catch {
    $("link").focus(); // a page without TLS has no clipboard
  }
};

const table = new URLSearchParams(location.search).get("table");
if (table) sitAt(encodeURIComponent(table.toLowerCase()));
else offerNewTable(sitAt);
