import base64
import pickle

import httpx
from fastapi import Depends, FastAPI
from jinja2 import Template
from pydantic import BaseModel

app = FastAPI()


class Job(BaseModel):
    url: str
    count: int


class Jobs:
    async def fetch(self, url):
        # blocks: python-ssrf
        return httpx.get(url)

    async def item(self, name):
        return httpx.get(f"https://example.com/items/{name}")

    def repeat(self, count):
        return eval(f"1 * {count}")


def restore(text):
    # blocks: python-unsafe-deserialization
    return pickle.loads(base64.b64decode(text))


def greeting(name):
    # blocks: python-template-injection
    return Template("Hello " + name).render()


@app.post("/jobs")
async def start(job: Job, state: str, jobs: Jobs = Depends()):
    await jobs.fetch(job.url)
    await jobs.item(job.url)
    jobs.repeat(job.count)
    return restore(state), greeting(name=state)
