/** A feature of Svelte that the app does without. */
export interface Unused {
  feature: string;
  /** What a compiled component holds if it uses the feature after all. */
  sign: RegExp;
  /** By the end of a path in Svelte's runtime: each test for the feature, and the answer that it always gets. */
  settled: Record<string, [test: string, answer: string][]>;
}

/**
 * Svelte asks about these features at run time, so a bundler cannot drop their branches. To start
 * using one, delete its entry.
 */
export const UNUSED: Unused[] = [
  {
    feature: 'hydration',
    sign: /import \{[^}]*\bhydrate\b[^}]*\} from ['"]svelte['"]/,
    settled: {
      'dom/hydration.js': [
        ['let hydrating = false', 'const hydrating = false'],
        ['hydrating = value;', ''],
      ],
    },
  },
  {
    feature: 'await in markup',
    sign: /\$\.(async|async_derived|eager|pending)\(|\bpending = \(\$\$anchor/,
    settled: {
      'reactivity/async.js': [['async.length === 0 && pending.length === 0', 'true']],
      'reactivity/batch.js': [
        ['this.#is_deferred()', 'false'],
        ['effect.b?.is_pending', 'false'],
      ],
      'reactivity/sources.js': [['eager_effects.size > 0', 'false']],
      'dom/blocks/boundary.js': [
        ['this.#pending_count > 0', 'false'],
        ['this.#update_pending_count(d, batch);', ''],
        ['!this.#effect_pending || this.#pending_count_update_queued', 'true'],
      ],
      'dom/blocks/branches.js': [['if (defer)', 'if (false)']],
      'dom/blocks/each.js': [['if (defer)', 'if (false)']],
    },
  },
  {
    feature: 'fork()',
    sign: /import \{[^}]*\bfork\b[^}]*\} from ['"]svelte['"]/,
    settled: {
      'reactivity/deriveds.js': [['current_batch?.is_fork', 'false']],
      'dom/blocks/boundary.js': [['current_batch?.is_fork', 'false']],
      'runtime.js': [['current_batch?.is_fork', 'false']],
    },
  },
  {
    feature: 'transition:, in: and out:',
    sign: /\$\.transition\(/,
    settled: { 'reactivity/effects.js': [['effect.nodes && effect.nodes.t', 'null']] },
  },
  {
    feature: 'animate:',
    sign: /\$\.animation\(/,
    settled: { 'dom/blocks/each.js': [['if (is_animated)', 'if (false)']] },
  },
  {
    feature: 'class:',
    sign: /\bclasses(_\d+)? = \$\.set_class\(|\$\.set_class\(.*\{\}, \{|\$\.CLASS\b/,
    settled: {
      'shared/attributes.js': [['if (directives)', 'if (false)']],
      'dom/elements/class.js': [['next_classes && prev_classes !== next_classes', 'false']],
    },
  },
  {
    feature: 'style:',
    sign: /\bstyles(_\d+)? = \$\.set_style\(|\$\.set_style\(.*\{\}, \{|\$\.STYLE\b/,
    settled: {
      'shared/attributes.js': [['if (styles)', 'if (false)']],
      'dom/elements/style.js': [['if (next_styles)', 'if (false)']],
    },
  },
  {
    feature: '$state that is not raw',
    sign: /\$\.proxy\(|\$\.set\([^,]+, ((?!\$\.set).)+, true\)/,
    settled: { 'reactivity/sources.js': [['should_proxy ? proxy(value) : value', 'value']] },
  },
  {
    feature: 'a prop that is bound or assigned',
    sign: /\$\.prop\([^,]+, [^,]+, (?!3\b|19\b)/,
    settled: {
      'reactivity/props.js': [
        ['!legacy_mode_flag || (flags & PROPS_IS_RUNES) !== 0', 'true'],
        ['(flags & PROPS_IS_BINDABLE) !== 0', 'false'],
        ['(flags & PROPS_IS_UPDATED) === 0', 'true'],
      ],
    },
  },
  {
    feature: 'spread attributes',
    sign: /\$\.attribute_effect\(/,
    settled: { 'src/utils.js': [['...DOM_BOOLEAN_ATTRIBUTES,', '']] },
  },
];
