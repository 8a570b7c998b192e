// In a table of three columns or more, tell each cell its heading. manual.css shows it on a phone.
document.addEventListener("DOMContentLoaded", () => {
  for (const table of document.querySelectorAll("table.docutils:has(th:nth-child(3))")) {
    for (const cell of table.querySelectorAll("td + td")) {
      const heading = table.rows[0].cells[cell.cellIndex].textContent.trim();
      cell.style.setProperty("--heading", JSON.stringify(heading));
      cell.classList.add("labelled");
    }
  }
});
