"""Print the types in which each reader gives a Parquet table: compare_readers.py FILE

Fails unless they all find the rows of the CSV file beside it.
"""

import sys

import duckdb
import fastparquet
import pyarrow
import pyarrow.csv
import pyarrow.parquet

file = sys.argv[1]
expected = pyarrow.csv.read_csv(file.removesuffix(".parquet") + ".csv")
frame = fastparquet.ParquetFile(file).to_pandas()
tables = {
    "pyarrow": pyarrow.parquet.read_table(file),
    "duckdb": pyarrow.table(duckdb.read_parquet(file)),
    "fastparquet": pyarrow.Table.from_pandas(frame),
}
for reader, table in tables.items():
    assert table.column_names == expected.column_names, reader
    for name in table.column_names:
        column = table[name]
        assert column.equals(expected[name].cast(column.type)), (reader, name)
    types = frame.dtypes if reader == "fastparquet" else table.schema.types
    print(reader, *types)
