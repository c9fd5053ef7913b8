import type { JSX } from "preact";
import type { Kit } from "../../systems/board.ts";
import type { Draft } from "../../systems/controls.ts";
import type { Rule } from "../../systems/system.ts";
import { capitalised } from "../../text/format.ts";
import { Form, problemText } from "../forms/form.tsx";
import { notify } from "../notices.tsx";
import { ByGame, Fold } from "../parts.tsx";
import { reader } from "../reader.ts";
import { shelf } from "../store/shelf.ts";
import { problemOf } from "../work/outcome.ts";

export const Screen = (): JSX.Element => <ByGame screen="rules">{(kit) => <Rules kit={kit} />}</ByGame>;

const RuleText = ({ rule: { title, text, source } }: { rule: Rule }): JSX.Element => (
  <>
    <h3>
      {title} <small class={source === "ours" ? "tag ours" : "tag"}>{reader().words.rules.sources[source]}</small>
    </h3>
    <p>{text}</p>
  </>
);

function Rules({ kit }: { kit: Kit }): JSX.Element {
  const { language, words } = reader();
  const { system, controls } = kit;
  const { edition, chapters, tables } = system.rulebook(language);
  const inputs = controls.houseRules(language);
  const key = `house-rules/${system.id}` as const;
  // They hold for every question, so one that no situation could take is not kept.
  const onChange = (houseRules: Draft): void => {
    try {
      system.read({ ...controls.example(language), houseRules });
      void shelf.put(key, houseRules);
    } catch (error) {
      const problem = problemOf(kit, error, language);
      notify({ text: problemText({ ...problem, path: problem.path?.slice(1) }, inputs), isProblem: true });
    }
  };
  return (
    <div class="column rules">
      <section class="card">
        <h2>{words.rules.check}</h2>
        <p class="aside">
          {capitalised(edition)}. {words.rules.preface}
        </p>
        {chapters
          .flatMap(({ rules }) => rules)
          .filter(({ houseRule }) => houseRule)
          .map((rule) => (
            <article key={rule.id}>
              <RuleText rule={rule} />
              <Form
                system={system.id}
                controls={inputs.filter(({ path }) => path[0] === rule.houseRule?.name)}
                draft={shelf.get(key) ?? {}}
                onChange={onChange}
              />
            </article>
          ))}
      </section>
      <section class="card">
        <h2>{words.rules.others}</h2>
        {chapters.map(({ title, rules }) => (
          <Fold key={title} title={title}>
            {() =>
              rules.map((rule) => (
                <article>
                  <RuleText rule={rule} />
                </article>
              ))
            }
          </Fold>
        ))}
        {tables.map(({ title, rows: [head = [], ...rows] }) => (
          <Fold key={title} title={title}>
            {() => (
              // biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it
              <section class="scrolled" tabIndex={0} aria-label={title}>
                <table class="profiles">
                  <thead>
                    <tr>{head.map((cell) => (cell ? <th scope="col">{cell}</th> : <td />))}</tr>
                  </thead>
                  <tbody>
                    {rows.map(([name, ...cells]) => (
                      <tr>
                        <th scope="row">{name}</th>
                        {cells.map((cell) => (
                          <td>{cell}</td>
                        ))}
                      </tr>
                    ))}
                  </tbody>
                </table>
              </section>
            )}
          </Fold>
        ))}
      </section>
    </div>
  );
}
