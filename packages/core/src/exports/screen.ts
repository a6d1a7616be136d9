// In ./light.ts it would bring the whole rule beside any other light import.
export { followScreen } from '../screen/follow-screen.js'
