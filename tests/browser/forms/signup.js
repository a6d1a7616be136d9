// The form that each library's tests draw.
import { z } from 'zod'

export const schema = z.object({
  email: z.email().refine((email) => !email.endsWith('.invalid'), 'Use a real address.'),
  plan: z.enum(['free', 'team']),
  seats: z.number().int().min(1).max(9).optional(),
  // Not the same twice over, so that a second parse shows.
  code: z
    .string()
    .default('none')
    .transform((code) => `#${code}`),
  address: z.object({ city: z.string().optional(), zip: z.string().optional() }).optional(),
})

export const INITIAL = {
  email: '',
  plan: 'free',
  seats: 1,
  code: 'A',
  address: { city: 'Oslo', zip: '1' },
}

export const TOOL = { name: 'sign_up', description: 'Signs up.', autoSubmit: true }
