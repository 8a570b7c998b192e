// The playground's ids have a prefix, because the page's headings have ids too.
export const $ = (id) => document.getElementById(`pg-${id}`);
