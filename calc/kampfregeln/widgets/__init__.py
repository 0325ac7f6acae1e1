"""Forms, answers and charts as HTML."""
