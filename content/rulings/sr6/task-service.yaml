question: When does a task spirit give its extra service?
reading: On every successful summoning, whatever your Astral Reputation.
why: One sentence gives both the extra service and a bound spirit’s extra task point, and ends with a condition. We attach the condition to the task point, which it follows.
other: Both need a positive Astral Reputation.
