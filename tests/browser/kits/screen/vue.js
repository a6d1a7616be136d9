// No tool here names an element: each follows its component.
import { useWebMCP } from '@webmcp/vue'
import { ElDialog, ElOption, ElSelect, ElTabPane, ElTabs } from 'element-plus'
import elementStyles from 'element-plus/dist/index.css?inline'
import { onTestFinished } from 'vitest'
import { createApp, h, reactive } from 'vue'
import { createVuetify } from 'vuetify'
import { VCard } from 'vuetify/components/VCard'
import { VDialog } from 'vuetify/components/VDialog'
import { VSelect } from 'vuetify/components/VSelect'
import { VTabsWindow, VTabsWindowItem } from 'vuetify/components/VTabs'
import { CLOSED, toolNamed, useStyles } from './page.js'

const elementPlus = {
  install: () => useStyles(elementStyles),
  tabs: (tab, panes) =>
    h(ElTabs, { modelValue: tab }, () =>
      panes.map((pane, name) => h(ElTabPane, { name, label: `Tab ${name}` }, () => pane)),
    ),
  select: (label) =>
    h(
      'div',
      { 'aria-label': label },
      h(ElSelect, () => h(ElOption, { value: 'A' })),
    ),
  dialog: (modelValue, content) => h(ElDialog, { modelValue }, content),
}

const vuetify = {
  install: (app) => app.use(createVuetify()),
  tabs: (tab, panes) =>
    h(VTabsWindow, { modelValue: tab }, () =>
      panes.map((pane, value) => h(VTabsWindowItem, { value, eager: true }, () => pane)),
    ),
  select: (label) => h('div', { 'aria-label': label }, h(VSelect, { items: ['A'] })),
  dialog: (modelValue, content) => h(VDialog, { modelValue, eager: true }, () => h(VCard, content)),
}

const mountWith = (kit) => (target) => {
  const state = reactive({ ...CLOSED })
  const set = (change) => Object.assign(state, change)
  const withTool = (name, render = () => h('p', name)) => ({
    setup() {
      useWebMCP(toolNamed(name, set))
      return render
    },
  })
  const [First, Second, InDialog] = ['first', 'second', 'dialog'].map((name) => withTool(name))
  // Its root is the kit's dialog.
  const Inner = withTool('inner', () => kit.dialog(state.inner, () => h('p', 'inner')))
  // It has two roots, and the second is the dialog.
  const Page = withTool('page', () => [
    h('main', [kit.tabs(state.tab, [h(First), h(Second)]), kit.select('On the page')]),
    kit.dialog(state.dialog, () => [h(InDialog), kit.select('In the dialog'), h(Inner)]),
  ])
  const app = createApp(Page).use(kit)
  app.mount(target)
  onTestFinished(() => app.unmount())
  return set
}

export const VUE_KITS = [
  ['Element Plus', mountWith(elementPlus)],
  ['Vuetify', mountWith(vuetify)],
]
