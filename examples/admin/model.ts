// What the page and the server agree on.
export const ROLES = { viewer: 'Viewer', editor: 'Editor', admin: 'Administrator' }
export const TEAMS = {
  design: 'Design',
  engineering: 'Engineering',
  sales: 'Sales',
  support: 'Support',
}
export const LANGUAGES = { en: 'English', de: 'German', fr: 'French', ja: 'Japanese' }
export const DIGESTS = { daily: 'Daily', weekly: 'Weekly', never: 'Never' }

export interface UserDetails {
  name: string
  email: string
  role: keyof typeof ROLES
  teams: (keyof typeof TEAMS)[]
  /** In gigabytes. */
  storage: number
  isActive: boolean
}

export interface User extends UserDetails {
  id: number
}

export interface Settings {
  workspace: string
  language: keyof typeof LANGUAGES
  digest: keyof typeof DIGESTS
  /** In minutes. */
  sessionLength: number
  requiresTwoFactor: boolean
  welcome: string
}
