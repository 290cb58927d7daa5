// Splits a long table into pages, since a browser cannot lay out a session's events at once.

import { button, element, setText } from "../dom";

const PAGE_ROWS = 2000;

export class Pager {
  readonly element: HTMLElement;
  private readonly status: HTMLElement = element("span", "status");
  private page: number = 0;

  constructor(turned: () => void) {
    const turn = (pages: number) => (): void => {
      this.page = Math.max(0, this.page + pages);
      turned();
    };
    const buttons = [button("‹", "Previous page", turn(-1)), button("›", "Next page", turn(1))];
    this.element = element("span", "pager", ...buttons, this.status);
  }

  /** The index of the page's first row. */
  get first(): number {
    return this.page * PAGE_ROWS;
  }

  /** Returns whether the row was on another page. */
  turnTo(index: number): boolean {
    const before = this.page;
    this.page = Math.floor(index / PAGE_ROWS);
    return this.page !== before;
  }

  slice<T>(rows: T[]): T[] {
    if (this.first >= rows.length) this.turnTo(Math.max(0, rows.length - 1));
    const shown = rows.slice(this.first, this.first + PAGE_ROWS);
    this.element.hidden = rows.length <= PAGE_ROWS;
    setText(this.status, `${this.first + 1} to ${this.first + shown.length} of ${rows.length}`);
    return shown;
  }
}
