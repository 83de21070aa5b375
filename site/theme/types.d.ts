// As much of mdBook's search index, and of elasticlunr, as the theme uses.

interface SearchData {
  index: unknown;
  doc_urls: string[];
  search_options: unknown;
}

interface SearchIndex {
  search(query: string, options: unknown): { ref: string }[];
  documentStore: { getDoc(ref: string): { body: string; breadcrumbs: string } };
}

interface Window {
  search: SearchData;
  elasticlunr: { Index: { load(data: unknown): SearchIndex } };
}
