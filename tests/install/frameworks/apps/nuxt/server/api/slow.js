import { beSlow } from '../../nicknames.js'

export default defineEventHandler(() => beSlow().then(() => 'done'))
