"""Any table, read by the meaning of its columns: CSV, TSV, xls, xlsx, ods, JSON, Parquet, R, Stata and SPSS.

layout = Layout("a table of votes", {"member": "name", "date": "day"}, required=("member",))
for row in read_table(source, layout, options):
    print(row.label("member"), row.date("date"))
"""

from mavenrank_loaders.tables.cells import label_of, number_of
from mavenrank_loaders.tables.layout import Layout
from mavenrank_loaders.tables.opening import frame_table, has_layout, is_table, read_table
from mavenrank_loaders.tables.table import Row, Table

__all__ = [
    "Layout",
    "Row",
    "Table",
    "frame_table",
    "has_layout",
    "is_table",
    "label_of",
    "number_of",
    "read_table",
]
