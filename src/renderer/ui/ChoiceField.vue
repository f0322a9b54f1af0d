<script setup lang="ts" generic="Value extends string">
import { useId } from 'vue'
import type { Option } from './options'

defineProps<{ label: string; hideLabel?: boolean; options: readonly Option<Value>[] }>()
const model = defineModel<Value>({ required: true })
const group = useId()
</script>

<template>
  <fieldset>
    <legend :class="hideLabel ? 'for-screen-readers' : 'small-print'">{{ label }}</legend>
    <div class="choices">
      <label v-for="option in options" :key="option.value">
        <input v-model="model" type="radio" :name="group" :value="option.value" />
        {{ option.label }}
      </label>
    </div>
  </fieldset>
</template>

<style scoped>
fieldset {
  border: 0;
  min-width: 0;
  padding: 0;
}

legend {
  margin-bottom: 3px;
  padding: 0;
}

.choices {
  background: var(--background);
  border: 1px solid var(--line);
  border-radius: var(--radius);
  display: flex;
  flex-wrap: wrap;
  padding: 2px;
}

label {
  border-radius: 4px;
  color: var(--muted);
  flex: 1 0 auto;
  line-height: 26px;
  padding: 0 10px;
  position: relative;
  text-align: center;
}

label:has(:checked) {
  background: var(--raised);
  box-shadow: inset 0 0 0 1px var(--accent);
  color: var(--text);
}

label:has(:focus-visible) {
  outline: 2px solid var(--accent);
  outline-offset: 1px;
  z-index: 1;
}

input {
  cursor: pointer;
  height: 100%;
  inset: 0;
  opacity: 0;
  position: absolute;
  width: 100%;
}
</style>
