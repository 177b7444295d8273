// Sorting and searching for the class table. The page is complete without them.
const table = document.getElementById('class-table');
const search = document.getElementById('search');
const headings = [...table.tHead.querySelectorAll('th')];
const collator = new Intl.Collator(undefined, { numeric: true, sensitivity: 'base' });

const notice = Object.assign(document.createElement('p'), { className: 'printed' });
table.before(notice);
const descriptions = new Map(
  [...document.querySelectorAll('[data-mistake]')].map((each) => [each.dataset.mistake, each.textContent]),
);

const rows = [...table.tBodies[0].rows].map((row) => {
  const mistakes = row.dataset.mistakes?.split(' ') ?? [];
  const texts = [...row.cells].slice(0, headings.length).map((cell) => cell.textContent);
  const unseen = [row.dataset.also ?? '', ...mistakes.map((id) => descriptions.get(id))];
  return { row, mistakes, words: folded([...texts, ...unseen].join(' ')) };
});

// "zoe" finds Zoë.
function folded(text) {
  return text.normalize('NFD').replace(/\p{M}/gu, '').toLowerCase();
}

function filter() {
  const wanted = folded(search.value).split(/\s+/);
  for (const { row, mistakes, words } of rows) {
    // The whole id of a mistake means that one, and not those whose ids hold it.
    row.hidden = !wanted.every((word) =>
      descriptions.has(word) ? mistakes.includes(word) : words.includes(word),
    );
  }
  const shown = `${rows.filter(({ row }) => !row.hidden).length} of ${rows.length} shown`;
  document.getElementById('shown').value = shown;
  notice.hidden = search.value.trim() === '';
  notice.textContent = `Filtered by "${search.value}": ${shown}.`;
}

function sortBy(heading) {
  const direction = heading.getAttribute('aria-sort') === 'ascending' ? -1 : 1;
  for (const other of headings) other.removeAttribute('aria-sort');
  heading.setAttribute('aria-sort', direction > 0 ? 'ascending' : 'descending');

  const compare = heading.matches('.number, [data-numeric]') ? (a, b) => a - b : collator.compare;
  const keyed = rows.map(({ row }) => {
    const cell = row.cells[heading.cellIndex];
    return { row, key: cell.dataset.value ?? cell.textContent };
  });
  // Empty cells go last in either direction.
  keyed.sort((a, b) => (a.key === '') - (b.key === '') || direction * compare(a.key, b.key));
  table.tBodies[0].replaceChildren();
  table.tBodies[0].append(...keyed.map(({ row }) => row));
}

for (const heading of headings) {
  const button = document.createElement('button');
  button.append(...heading.childNodes);
  button.addEventListener('click', () => sortBy(heading));
  heading.append(button);
}
search.addEventListener('input', () => {
  filter();
  // So that Back finds it again.
  history.replaceState({ search: search.value }, '');
});
search.value = history.state?.search ?? '';
document.getElementById('search-box').hidden = false;
filter();
