import type { Quote } from './quote.ts';

type Fact = Quote['facts'][number];

const textOf = (node: Element | null | undefined) => node?.textContent.replace(/\s+/g, ' ').trim() ?? '';

const all = <Found extends Element>(scope: Element, selector: string) => [...scope.querySelectorAll<Found>(selector)];

const pairsIn = (list: Element): Fact[] =>
  all(list, 'dt').map((term) => [textOf(term), textOf(term.nextElementSibling)]);

const inOneLine = (pairs: Fact[]) => pairs.map((pair) => pair.join(' ')).join(', ');

/** The inputs that say something: those that are not blank, off, 0 or the first choice. */
function inputsIn(scope: Element): Fact[] {
  return all<HTMLInputElement | HTMLSelectElement>(scope, '.inputs :is(input, select)').flatMap((control): Fact[] => {
    const label = textOf(control.labels?.[0]);
    if (control instanceof HTMLSelectElement) return [[label, textOf(control.selectedOptions[0])]];
    if (control.type === 'checkbox') return control.checked ? [[label, '(yes)']] : [];
    return /^0?$/.test(control.value.trim()) ? [] : [[label, control.value]];
  });
}

function powersIn(scope: Element, selector: string): string {
  const names = all(scope, selector).map((power) => {
    const pool = all(power, '.figures b').find((figure) => / dic?e$/.test(textOf(figure)));
    return textOf(power.querySelector('h3')) + (pool ? ` (${textOf(pool)})` : '');
  });
  return names.join('; ');
}

function factsIn(scope: Element): Fact[] {
  const lists = (selector: string) => all(scope, selector).flatMap(pairsIn);
  if (scope.matches('.sheet')) {
    const [attributes = '', combat = ''] = all(scope, '.stats dl').map((list) => inOneLine(pairsIn(list)));
    const powers: Fact[] = [
      ['Powers', powersIn(scope, '#powers li')],
      ['Optional powers', powersIn(scope, '.taken')],
    ];
    return [...inputsIn(scope), ['Attributes', attributes], ['Combat', combat], ...powers, ...lists('.facts')];
  }
  if (scope.matches('fieldset')) {
    const steps = all(scope, '.steps li').map((step): Fact => {
      const dice = all(step, '.dice span').map(textOf).join(' ');
      return [
        textOf(step.querySelector('b')).replace(/\.$/, ''),
        `${step.childNodes[2]?.textContent ?? ''}${dice && ` (${dice})`}`,
      ];
    });
    return [['Inputs', inOneLine(inputsIn(scope))], ...lists('.outputs, .facts'), ...steps];
  }
  return [
    ...all(scope, ':scope > .prose > pre:first-child').map((formula): Fact => ['Formula', textOf(formula)]),
    ...lists(':scope > dl'),
  ];
}

/** Describes what the reader is looking at: the island that `control` is in, or else the page. */
export function readQuote(control: Element, link: string): Quote {
  const scope = control.closest('fieldset, article') ?? document.body;
  const gist = ['[role=alert]', '.answer p, .verdict p'].map(
    (selector) => scope.matches('fieldset') && textOf(scope.querySelector(selector)),
  );
  return {
    title: control.closest('.tool')?.ariaLabel ?? textOf(document.querySelector('h1')),
    system: textOf(document.querySelector('.trail .badge')) || undefined,
    gist: gist.find(Boolean) || textOf(document.querySelector('.lead')),
    facts: factsIn(scope).filter(([, value]) => value),
    link,
  };
}
