"""The baseline for start-up: a typer app that prints one line with rich."""

import typer
from rich.console import Console

app = typer.Typer()


@app.command()
def hello(name: str) -> None:
    Console().print(f"Hello, [bold]{name}[/bold]")


if __name__ == "__main__":
    app()
