import { Body, Controller, Post, Query } from "@nestjs/common";
import { Hook, HooksService } from "@/hooks.service.js";

@Controller("hooks")
export class HooksController {
  constructor(private readonly service: HooksService) {}

  @Post()
  async send(@Body() hook: Hook, @Query("text") text: string) {
    return this.service.send(hook, text);
  }
}
