const EUROS = new Intl.NumberFormat('en', { style: 'currency', currency: 'EUR' })

export const money = (cents: number): string => EUROS.format(cents / 100)
