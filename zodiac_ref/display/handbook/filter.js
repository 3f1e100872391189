// FOLDED, written just above this script, maps a character to its plain spelling.
const fold = (text) => Array.from(text.normalize("NFKC").toLowerCase(), (char) => FOLDED[char] ?? char).join("");

const box = document.getElementById("filter");
// Spaces are dropped, so that a compound matches whether it is typed joined or apart.
const items = Array.from(document.querySelectorAll(".item"), (element) => ({
  element,
  text: fold(`${element.id} ${element.textContent}`).replace(/\s/g, ""),
}));

function applyFilter() {
  const words = fold(box.value).split(/\s+/).filter(Boolean);
  for (const { element, text } of items) {
    element.hidden = !words.every((word) => text.includes(word));
  }
  for (const section of document.querySelectorAll("section")) {
    section.hidden = words.length > 0 && !section.querySelector(".item:not([hidden])");
  }
  document.body.classList.toggle("filtered", words.length > 0);
  document.getElementById("no-match").hidden = items.some(({ element }) => !element.hidden);
}

box.hidden = false;
box.addEventListener("input", () => {
  applyFilter();
  window.scrollTo(0, 0);
});
// A link may lead to something that the filter has hidden.
document.addEventListener("click", (event) => {
  if (box.value && event.target.closest("a")) {
    box.value = "";
    applyFilter();
  }
});
