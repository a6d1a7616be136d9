export const AWAITING = 'An agent filled this in. Review it, then press Send.'

/** A real app would post the form here. */
export const thanksFor = (data: FormData): string => `Thank you for “${data.get('message')}”.`
