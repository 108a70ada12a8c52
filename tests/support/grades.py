"""Storing grades for a test, without grading them."""


async def store_grades(core, records, *locks):
    """Store the records in one write, masked as the settings ask."""
    grades = core.grades
    rows = [grades.row(await grades.scrubbed(record)) for record in records]
    await core.database.write(lambda connection: grades.replace(connection, rows), *locks)
