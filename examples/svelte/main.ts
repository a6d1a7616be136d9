import { mount } from 'svelte'
import { preparePage } from '../shared/page'
import App from './App.svelte'

await preparePage()
mount(App, { target: document.querySelector('main')! })
