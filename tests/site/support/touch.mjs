// Touches that go through the browser's own gesture handling.

const STEPS = 8;

export async function swipe({ page }, from, to) {
  const devtools = await page.context().newCDPSession(page);
  const touch = (type, ...touchPoints) =>
    devtools.send("Input.dispatchTouchEvent", { type, touchPoints });
  await touch("touchStart", from);
  for (let step = 1; step <= STEPS; step++) {
    const along = (axis) => from[axis] + ((to[axis] - from[axis]) * step) / STEPS;
    await touch("touchMove", { x: along("x"), y: along("y") });
  }
  await touch("touchEnd");
}

export const drag = async (app, from, to) => swipe(app, await app.centre(from), await app.centre(to));
