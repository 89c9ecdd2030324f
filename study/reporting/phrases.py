"""The words that templates ask for by key, as in `t("column.time")`. Groups' copies use the keys too."""

from study.labels import LABELS, TRAITS
from study.messages import Phrase, msg

PHRASES: dict[str, Phrase] = {
    **{f"approach.{label}": described.title for label, described in LABELS.items()},
    **{f"trade.{label}": described.trade_off for label, described in LABELS.items() if described.trade_off},
    **{f"trait.{trait}": words for trait, words in TRAITS.items()},
    "verdict.accepted": msg("✅ accepted"),
    "verdict.wrong-answer": msg("❌ wrong-answer"),
    "verdict.time-limit": msg("❌ time-limit"),
    "verdict.memory-limit": msg("❌ memory-limit"),
    "verdict.output-limit": msg("❌ output-limit"),
    "verdict.runtime-error": msg("❌ runtime-error"),
    "verdict.compile-error": msg("❌ compile-error"),
    "verdict.undefined-behaviour": msg("❌ undefined-behaviour"),
    "verdict.untested": msg("⚪ untested"),
    "verdict.not_started": msg("⚪ not started"),
    "verdict.skipped": msg("⚠️ skipped"),
    "verdict.judge-error": msg("⚠️ judge-error"),
    "verdict.hidden_bug": msg("🐛 hidden bug"),
    "next.wrong-answer": msg(
        "Run your program on this input and follow it by hand to where the answers part."
    ),
    "next.time-limit": msg(
        "Look for a loop that never ends or waits for more input; if there is none, it needs a faster idea."
    ),
    "next.memory-limit": msg("Look for a table sized by a huge input, or a list that never stops growing."),
    "next.output-limit": msg("Look for a loop that prints for ever, or debugging output left in."),
    "next.runtime-error": msg(
        "Run your program on this input. Edge cases such as the smallest input are the usual cause."
    ),
    "next.compile-error": msg("Mend the first error and check again; later ones often follow from it."),
    "next.undefined-behaviour": msg(
        "It may seem to work, but only by luck. For this input, check each index against the size, "
        "each number against its type, and each pointer (scanf needs &)."
    ),
    "next.all_wrong": msg(
        "Every test fails, so start with the output: print the answer alone, with no prompt such as "
        "input('n: '). Is main called, and the output flushed?"
    ),
    "next.against_reference": msg(
        "Work this input out by hand. The expected answer is the reference's, so if yours is right, "
        "tell the problem's author."
    ),
    "next.hidden_bug": msg(
        "The limits allow this input, but the site's own tests seem to lack it. "
        "So it fails the check only with --strict."
    ),
    "next.all_crash": msg(
        "Every test fails, so the input is not the cause. Start from the message above, and check how"
        " the input is read and converted."
    ),
    "next.other_problem": msg("Move the file to its own problem, or name that under [ties] in study.toml."),
    "starter.todo": msg("not written yet"),
    "starter.guess": msg("Make the function's head match the one that the site gives."),
    "next.init": msg("Next: `study new stone-game`."),
    "next.adopted": msg("Next: `study list`, then `study report`."),
    "next.new": msg("Next: solve it, fill in the write-up, and run `study check`."),
    "next.no_tests": msg("{problem} has no tests yet. Paste its samples into `study problem add {problem}`."),
    "column.member": msg("Member"),
    "column.language": msg("Language"),
    "column.verdict": msg("Verdict"),
    "column.approach": msg("Approach"),
    "column.time": msg("Time"),
    "column.memory": msg("Memory"),
    "column.size": msg("Code"),
    "column.spent": msg("Time spent"),
    "column.who": msg("Who"),
    "column.time_growth": msg("Time growth"),
    "column.memory_growth": msg("Memory growth"),
    "column.stated": msg("Stated"),
    "column.problem": msg("Problem"),
    "column.topic": msg("Topic"),
    "column.date": msg("Date"),
    "column.period": msg("Round"),
    "column.files": msg("Files"),
    "column.file": msg("File"),
    "column.tests": msg("Tests"),
    "compare.count": msg("Solutions: {solutions} · approaches: {approaches}"),
    "compare.none": msg("No solutions yet."),
    "compare.against": msg(
        "As measured, **{first}** takes {first_time} time and {first_memory} memory, against "
        "{second_time} and {second_memory} for **{second}**."
    ),
    "compare.unclear": msg("unclear"),
    "compare.whose": msg("{member}'s {approach}"),
    "compare.and_output": msg(
        "Memory growth leaves out the output, which these gather before printing or returning it: {members}."
    ),
    "compare.in_words": msg("In {member}'s words: {gist}"),
    "compare.remarks": msg("Remarks"),
    "compare.example": msg("{member} does so on {line}."),
    "compare.timeouts": msg("What members found too slow"),
    "gap.steps": msg("At size {size}, {high} takes {most} steps and {low} takes {least}."),
    "gap.time": msg("{high} takes {most} and {low} takes {least}, both in {language}."),
    "gap.memory": msg("{high} uses {most} and {low} uses {least}, both in {language}."),
    "column.on_site": msg("On the judge's site"),
    "column.declared": msg("Declared"),
    "check.remark": msg("remark"),
    "point.faster": msg(
        "{problem}: {low}'s solution is about {times} times as fast as {high}'s "
        "({least} against {most}, both in {language})."
    ),
    "point.by_idea": msg("It uses {approach}, where the other uses {other}."),
    "point.by_growth": msg("Its time grows as {growth}, against {other}."),
    "point.by_remark": msg("On {line} of the slower one: {why}"),
    "point.by_steps": msg("At size {size} it takes {least} steps, against {most}."),
    "point.lone": msg("{problem}: only {member} used {approach} ({line}: {evidence}), against {others}."),
    "point.split": msg("{problem}: {members} used {approach} ({line}: {evidence}), against {others}."),
    "point.used_by": msg("{approach} by {members}"),
    "point.costs": msg(
        "As measured, that takes {time} time and {memory} memory, against "
        "{other_time} and {other_memory} for {other}."
    ),
    "point.remark": msg("{member}'s {problem}, {line}: {remark}"),
    "compare.survives": msg("Passes {problem}"),
    "compare.sibling": msg("{problem} is the same problem with harder limits."),
    "compare.chart": msg("Steps by input size, one line an approach"),
    "compare.chart_x": msg("input size"),
    "compare.chart_y": msg("steps (log scale)"),
    "compare.picture": msg("The problem, drawn"),
    "compare.key_lines": msg("Key lines"),
    "compare.solutions": msg("Solutions"),
    "compare.all_solutions": msg("All {count} solutions"),
    "compare.full_code": msg("Full code"),
    "compare.same_code": msg("{approach}: {members}"),
    "compare.variants": msg("Other ways of writing {approach}: {count}"),
    "compare.failures": msg("What failed, and why"),
    "compare.disagreements": msg("Open questions"),
    "compare.lessons": msg("Lessons"),
    "compare.more": msg("and {count} more"),
    "compare.attempt": msg("{member}, earlier attempt"),
    "compare.version": msg("{member}, from line {line}"),
    "compare.other_problem": msg("seems to solve another problem"),
    "compare.review": msg("suggested in review by {member}"),
    "compare.declared": msg("declared: {topic}"),
    "compare.hidden_cost": msg("hidden library cost"),
    "compare.inconclusive": msg("inconclusive"),
    "compare.on_input": msg("on input {input}"),
    "compare.line": msg("line {line}"),
    "compare.noise": msg(
        "Times are rounded, and include each language's start-up; compare growth, not milliseconds "
        "across languages."
    ),
    "compare.by_library": msg(
        "The verdicts rest on the tests of study's library, which are not the judge's."
    ),
    "report.week": msg("Week {key}"),
    "report.round": msg("Round {key}"),
    "report.assigned": msg("Assigned"),
    "report.submitted": msg("Submitted"),
    "report.partial": msg("Partly done"),
    "report.late": msg("Late"),
    "report.missing": msg("Missing"),
    "report.excused": msg("Excused"),
    "report.unclear": msg("Unclear"),
    "report.optional_problem": msg("{problem} (optional)"),
    "report.further": msg("{count} more members"),
    "report.running": msg("This period is not over, so its standings may still change."),
    "report.evidence": msg("Behind the standings"),
    "report.explained": msg("The evidence for {count} members"),
    "report.writeups": msg("{count} write-ups"),
    "report.true_dates": msg(
        "Some dates are not the members' own, so nobody is called late on them. "
        "The pull requests have the true dates: run {command}, or give them with `--prs`."
    ),
    "sign.passed": Phrase("✅"),
    "sign.untested": Phrase("☑️"),
    "sign.late": Phrase("⏰"),
    "sign.failed": Phrase("❌"),
    "sign.attempt": Phrase("🚧"),
    "sign.no_code": Phrase("📝"),
    "sign.may_be_late": Phrase("❔"),
    "sign.submitted": Phrase("✅"),
    "sign.unclear": Phrase("❔"),
    "sign.partial": Phrase("🔸"),
    "sign.missing": Phrase("❌"),
    "sign.excused": Phrase("💤"),
    "legend.passed": msg("passed the tests"),
    "legend.untested": msg("handed in, not tested"),
    "legend.late": msg("late"),
    "legend.failed": msg("fails"),
    "legend.attempt": msg("marked as an attempt"),
    "legend.no_code": msg("no code yet"),
    "legend.may_be_late": msg("its true date is unknown"),
    "dated.commit": msg("first committed on {date} ({commit})"),
    "dated.pull-request": msg("its pull request was opened on {date}"),
    "dated.ledger": msg("dated {date} in the member's own table"),
    "dated.judge": msg("submitted to the judge on {date}"),
    "dated.today": msg("dated today, {date}"),
    "why.late": msg("{problems}: {dated}, and the period ended on {last}."),
    "why.may_be_late": msg("{problems}: {dated}, but {doubt}. It counts as on time."),
    "why.failed": msg("{problems}: {why}."),
    "why.failed_before": msg("{problems}: an earlier report found that it fails."),
    "why.attempt": msg("{problems}: the name marks it as an attempt."),
    "why.no_code": msg(
        "{problems}: no program was found, only a write-up or a file with nothing of the member's."
    ),
    "why.nothing": msg("No file was found for this period."),
    "why.last_seen": msg("The last one before it is dated {date}."),
    "why.not_begun": msg("No file was found for {problems}."),
    "why.too_few": msg("Only {solved} of {required} were found."),
    "why.unidentified": msg(
        "{problems}: this may be one of the assigned problems. Name it under \\[ties] in study.toml."
    ),
    "why.merged_after": msg(
        "{problems}: this came just after the period, and its true date is unknown, so it may count."
    ),
    "why.unread": msg(
        "{problems}: this looks like a solution, and needs its language's extension to be read."
    ),
    "why.filed_elsewhere": msg("{problems}: dated in this period, but filed under another round."),
    "why.excuse.holiday": msg("This period is a holiday."),
    "why.excuse.excused": msg("study.toml excuses this period."),
    "why.excuse.part": msg("Was a member for only a part of this period."),
    "why.corrected_fine": msg("study.toml sets the fine to {fine}."),
    "season.round": msg("round {key}"),
    "season.totals": msg("The figures go back to the first period."),
    "season.unjudged": msg("A period with no link has no report, so its solutions were counted and not run."),
    "season.running": msg("The last period is not over, and adds no fine yet."),
    "season.former": msg("{count} earlier members"),
    "season.fines": msg("Fines, {total} in all"),
    "season.fine": msg("{period} ({fine})"),
    "season.corrected": msg("{period} ({fine}, corrected)"),
    "season.topics": msg("Topics covered"),
    "column.standing": msg("Standing"),
    "column.solved": msg("Solved"),
    "column.problems": msg("Problems"),
    "column.others": msg("Other problems"),
    "column.fine": msg("Fine"),
    "column.fines": msg("Fines"),
    "column.total": msg("Total"),
    "column.streak": msg("Streak"),
    "column.topics": msg("Topics"),
    "report.empty": msg("No submissions in this period."),
    "report.discuss": msg("Worth discussing"),
    "report.different": msg("{problem} was solved in different ways: {approaches}."),
    "report.bug": msg("{member}'s {problem} has a bug: {why}."),
    "report.hidden_bug": msg("{member}'s {problem} has a hidden bug: {why}."),
    "report.disagreement": msg("{problem}: {story}."),
    "report.claim": msg("{member}'s {problem}: {why}."),
    "report.owed": msg("Reviews still owed"),
    "report.owes": msg("{pull} by {author} waits for **{members}**"),
    "report.reviewed": msg("reviewed by {members}"),
    "report.digest": msg("Who did what"),
    "report.total": msg("problems: {count}"),
    "report.guess": msg("guessed"),
    "report.trend": msg("Problems solved in each period"),
    "report.index": msg("Study reports"),
    "report.all_reports": msg("All reports"),
    "report.ledgers": msg("Members"),
    "report.writeup": msg("write-up"),
    "check.title": msg("Study check"),
    "check.nothing": msg("Nothing to check."),
    "check.left_out": msg("Left out"),
    "check.shared": msg("This change edits shared tests or settings"),
    "check.not_blocking": msg("does not block"),
    "check.values": msg("Values"),
    "check.input": msg("Input"),
    "check.expected": msg("Expected"),
    "check.actual": msg("Actual"),
    "check.repeat": msg("Run it again"),
    "check.prints": msg("Printed"),
    "check.stderr": msg("Standard error"),
    "check.next": msg("Next"),
    "check.others": msg("Others who solved {problem}: {approaches}."),
    "check.shortened": msg("Shortened to fit GitHub's limit. Run `study check` to see everything."),
    "time.minutes": msg("{minutes} min"),
    "time.hours": msg("{hours} h"),
    "time.at_least": msg("at least {time}"),
    "time.at_most": msg("at most {time}"),
    "time.approx": msg("about {time}"),
    "time.range": msg("about {time}"),
    "settings.intro": msg(
        "Every key is optional. docs/settings.md, in study's repository, explains them all."
    ),
    "settings.layout": msg(
        "Where solutions live, without their extension. The first pattern also places new files."
    ),
    "settings.site": msg(
        "The judge to assume where a name mentions none. A problem found that way is marked as a guess."
    ),
    "settings.not_members": msg("Names that stand where a member's would, and are nobody's."),
    "settings.members": msg(
        "Aliases and dates come from the history. Nobody is absent before `joined` or after `left`."
    ),
    "settings.rounds": msg("instead of ISO weeks"),
    "settings.rounds_found": msg(
        "From the history. A round's last day is its deadline, so check the weekday."
    ),
    "settings.starts": msg("Rounds that begin after a break. Those that follow keep the same pace."),
    "settings.rules": msg("with this table, only the members named here get a standing"),
    "settings.writeup": msg("The sections that your template and your write-ups have."),
    "workflow.source": msg("Where the workflows install study from. Change this line to upgrade."),
    "workflow.check_token": msg(
        "Members' code runs here, so this workflow has a read-only token and no secrets."
    ),
    "workflow.report_token": msg(
        "Members' code runs only in `build`, which cannot write. `commit` can write, and runs none."
    ),
    "workflow.schedule": msg("By then the last period has ended in every timezone."),
    "workflow.python": msg("3.12 and 3.13 stop deep recursion through @lru_cache."),
    "workflow.protected": msg("The branch is protected, so the report comes as a pull request."),
    "workflow.open_it": msg(
        "The report is on the branch study-report. Open its pull request from the summary."
    ),
    "workflow.install": msg("Install study"),
    "workflow.check": msg("Check what changed"),
    "workflow.list": msg("List the pull requests"),
    "workflow.write": msg("Write the report"),
    "workflow.commit": msg("Commit the report"),
    "workflow.subject": msg("Add the study report"),
}
