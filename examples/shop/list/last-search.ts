let lastSearch = ''

export function rememberSearch(search: string) {
  lastSearch = search
}

/** The list as the person left it. */
export const listPath = () => `/${lastSearch}`
