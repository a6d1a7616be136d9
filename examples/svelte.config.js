export default {
  compilerOptions: { warningFilter: ({ code }) => code !== 'action_deprecated' },
}
